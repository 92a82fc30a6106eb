import Layoutshot

/// The arguments of `render`, checked once and ready to be run again and again.
struct RenderJob {
    let scenePath: String
    /// About flags that have no effect on this output.
    let warnings: [Diagnostic]
    private let output: String
    private let format: PictureFormat
    private let options: RenderOptions

    init(_ arguments: Arguments) throws {
        try arguments.refuse(
            RenderCommand.full, with: [.offset], because: "--full shows the whole content, so nothing is scrolled")
        scenePath = arguments.operands[0]
        output = try arguments.required(RenderCommand.output, example: "-o out.png, -o out.pdf or -o folder/")
        format = try PictureFormat(for: output, chosen: arguments.choice(RenderCommand.format))
        options = try RenderOptions(
            offsets: arguments.offsets(), sectionOffsets: arguments.sectionOffsets(), variants: arguments.variants(),
            scale: arguments.scale(),
            style: PictureStyle(
                wireframe: arguments.has(RenderCommand.wireframe), annotate: arguments.has(RenderCommand.annotate),
                bezel: arguments.has(RenderCommand.bezel)),
            showsWholeContent: arguments.has(RenderCommand.full), isSheet: arguments.has(RenderCommand.sheet),
            jobs: arguments.jobs(), allowsLargeRun: arguments.has(.allowLarge))
        let pixelFlags: [Flag] = format == .png ? [] : [.jobs, .allowLarge]
        warnings = pixelFlags.flatMap { [format] in
            arguments.warnings(unused: $0, "on \(format.rawValue.uppercased()) output")
        }
        if OutputFile.isTerminal(output), format != .svg {
            throw LayoutshotError(usage: "a picture cannot be shown on a terminal", hint: "redirect it, or name a file")
        }
        if arguments.has(RenderCommand.watch), OutputFile.isStream(output) {
            throw LayoutshotError(usage: "--watch needs an output that it can replace", hint: "name a file or a folder")
        }
    }

    func run(inputs: InputFiles, console: Console) throws {
        let scene = try Scene(contentsOfFile: scenePath, inputs: inputs)
        let bar: ProgressBar = console.progressBar(unit: "pictures")
        defer { bar.finish() }
        let files: RenderedFiles = try scene.render(
            to: output, format: format, options: options, inputs: inputs, progress: bar.update)
        console.report(files.warnings)
        if !OutputFile.isStream(output) { console.status(Self.describe(files)) }
    }

    private static func describe(_ files: RenderedFiles) -> String {
        guard let first = files.paths.first, let last = files.paths.last, files.paths.count > 1 else {
            return "Wrote " + files.paths.joined() + (files.pictureCount > 1 ? " (\(files.pictureCount) pictures)" : "")
        }
        return "Wrote \(files.paths.count) files: \(first)\(files.paths.count > 2 ? " …" : ",") \(last)"
    }
}
