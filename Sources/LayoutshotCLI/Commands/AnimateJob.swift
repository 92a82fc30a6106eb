import Layoutshot

/// The arguments of `animate`, checked.
struct AnimateJob {
    private let arguments: Arguments
    /// Nil when only a trace is asked for.
    private let output: String?
    /// Nil for a trace alone or a single frame.
    private let format: AnimationKind?
    private let frame: Int?
    private let options: AnimationOptions

    init(_ arguments: Arguments) throws {
        try arguments.refuse(AnimateCommand.tour, with: [AnimateCommand.animation], because: "choose one of them")
        try arguments.refuse(AnimateCommand.frame, with: [AnimateCommand.format], because: "one frame is always a PNG")
        try arguments.refuse(AnimateCommand.preset, with: [.scale], because: "the preset decides the size")
        self.arguments = arguments
        frame = try arguments.integer(AnimateCommand.frame, in: 0...RunLimits.pictures)
        let isTraceAlone: Bool =
            arguments.has(AnimateCommand.trace) && !arguments.has(AnimateCommand.output) && frame == nil
        output =
            isTraceAlone
            ? nil : try arguments.required(AnimateCommand.output, example: "-o out.gif, -o out.mp4 or -o folder/")
        format =
            frame != nil
            ? nil : try output.map { try AnimationKind(for: $0, chosen: arguments.choice(AnimateCommand.format)) }
        var options = try AnimationOptions(
            fps: arguments.integer(AnimateCommand.fps, in: Timeline.frameRates), scale: arguments.scale(),
            bezel: arguments.has(RenderCommand.bezel), wireframe: arguments.has(RenderCommand.wireframe),
            filmstripLength: arguments.integer(AnimateCommand.samples, in: 1...1_000)
                ?? AnimationOptions().filmstripLength,
            tracePath: arguments.text(AnimateCommand.trace), jobs: arguments.jobs(),
            allowsLargeRun: arguments.has(.allowLarge))
        options.presentation = try arguments.presentation()
        options.maxBytes = try arguments.text(AnimateCommand.maxSize).map(Self.budget)
        options.preset = arguments.choice(AnimateCommand.preset)
        self.options = options
        if let output { try check(output) }
    }

    func run(console: Console) throws -> ExitCode {
        console.report(unusedFlags)
        let scene: Scene = try arguments.applyVariant(to: Scene(contentsOfFile: arguments.operands[0]))
        let timeline: Timeline = try timeline(in: scene)
        if !scene.animations.isEmpty, !arguments.has(AnimateCommand.tour) {
            console.report(
                arguments.warnings(unused: AnimateCommand.loop, "on a scene's own animation, only on --tour"))
        }
        let bar: ProgressBar = console.progressBar(unit: "frames")
        defer { bar.finish() }
        let files: AnimatedFiles =
            if let output, format != nil {
                try scene.animate(
                    timeline, to: output, as: arguments.choice(AnimateCommand.format), options: options,
                    progress: bar.update)
            } else {
                try scene.write(frame: output.map { (frame ?? 0, $0) }, of: timeline, options: options)
            }
        console.report(files.warnings)
        if let written = output ?? options.tracePath, !OutputFile.isStream(written) { console.status(describe(files)) }
        if let budget = options.maxBytes, !files.concessions.isEmpty {
            console.status(
                "To keep within \(FileSize.text(budget)), it has " + files.concessions.joined(separator: ", "))
        }
        return .done
    }

    private static func budget(_ text: String) throws -> Int {
        if let bytes = FileSize.bytes(in: text), AnimationOptions.budgets.contains(bytes) { return bytes }
        throw LayoutshotError(
            usage: "--max-size takes a size from 1KB to 1000GB, not '\(text)'", hint: "write 10MB or 800KB")
    }

    private func check(_ output: String) throws {
        if OutputFile.isTerminal(output) {
            throw LayoutshotError(
                usage: "an animation cannot be shown on a terminal", hint: "redirect it, or name a file")
        }
        if output == options.tracePath, output != "/dev/null" {
            throw LayoutshotError(
                usage: "the output and the trace would both go to '\(output)'", hint: "name another file")
        }
        guard frame != nil, !OutputFile.isStream(output) else { return }
        guard try [.filmstrip, .frames].contains(AnimationKind(for: output, chosen: nil)) else {
            throw LayoutshotError(
                usage: "one frame is a PNG, but the output is named '\(output)'", hint: "end it with .png")
        }
    }

    private func timeline(in scene: Scene) throws -> Timeline {
        let loops: Bool = arguments.has(AnimateCommand.loop)
        var timeline: Timeline =
            try arguments.text(AnimateCommand.animation).map { try scene.animation(named: $0) }
            ?? (arguments.has(AnimateCommand.tour) ? scene.tour(loops: loops) : scene.defaultTimeline(loops: loops))
        if arguments.has(AnimateCommand.indicator) { timeline.showsScrollIndicator = true }
        if arguments.has(AnimateCommand.touches) { timeline.showsTouches = true }
        return timeline
    }

    private var unusedFlags: [Diagnostic] {
        let drawing: [Flag] = [
            AnimateCommand.format, AnimateCommand.indicator, AnimateCommand.touches, AnimateCommand.scale,
            RenderCommand.wireframe, RenderCommand.bezel, .jobs, .allowLarge,
        ]
        return (format == .filmstrip ? [] : arguments.warnings(unused: AnimateCommand.samples, "without a filmstrip"))
            + (output == nil ? drawing + Flag.presentation : []).flatMap {
                arguments.warnings(unused: $0, "on a trace alone")
            }
    }

    private func describe(_ files: AnimatedFiles) -> String {
        let length: String = "\(files.frameCount) frames at \(files.fps) a second"
        guard let first = files.paths.first, let last = files.paths.last else {
            return "Wrote \(options.tracePath ?? "") (\(length))"
        }
        let size: String = FileSize.text(files.byteCount)
        if let frame { return "Wrote \(first) (frame \(frame) of \(length), \(size))" }
        if format == .filmstrip { return "Wrote \(first) (a filmstrip of \(length), \(size))" }
        return "Wrote \(first)\(first == last ? "" : " … \(last)") (\(length), \(size))"
    }
}
