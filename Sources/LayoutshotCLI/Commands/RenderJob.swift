import Layoutshot
import LayoutshotCairo

/// The arguments of `render`, checked once and ready to be run again and again.
struct RenderJob {
    let scenePaths: [String]
    /// About flags that have no effect on this output.
    let warnings: [Diagnostic]
    private let output: String
    private let format: PictureKind
    private let options: RenderOptions

    init(_ arguments: Arguments) throws {
        try arguments.refuse(
            RenderCommand.full, with: [.offset, .overscroll],
            because: "--full shows the whole content, so nothing is scrolled")
        scenePaths = arguments.operands
        let namesScenes: Bool = arguments.text(RenderCommand.output).map([Scene].areToldApart) ?? false
        guard scenePaths.count == 1 || namesScenes || arguments.has(RenderCommand.sheet) else {
            throw LayoutshotError(
                usage: "'render' takes one SCENE, but '\(scenePaths[1])' is a second",
                hint:
                    "put -o before the output; for several scenes, write to a folder/ or a pattern with {scene}, or add --sheet"
            )
        }
        output = try arguments.required(RenderCommand.output, example: "-o out.png, -o out.pdf or -o folder/")
        format = try PictureKind(
            for: output, chosen: arguments.text(RenderCommand.format).flatMap(PictureKind.init(fileExtension:)))
        var options = try RenderOptions(
            offsets: arguments.offsets(), sectionOffsets: arguments.sectionOffsets(), variants: arguments.variants(),
            scale: arguments.scale(),
            style: PictureStyle(
                wireframe: arguments.has(RenderCommand.wireframe), annotate: arguments.has(RenderCommand.annotate),
                bezel: arguments.has(RenderCommand.bezel)),
            showsWholeContent: arguments.has(RenderCommand.full), isSheet: arguments.has(RenderCommand.sheet),
            jobs: arguments.jobs(), allowsLargeRun: arguments.has(.allowLarge))
        options.crossOffsets = try arguments.crossOffsets()
        options.overscrolls = try arguments.overscrolls()
        options.presentation = try arguments.presentation()
        options.quality = try arguments.integer(RenderCommand.quality, in: 1...100) ?? options.quality
        self.options = options
        let idleFlags: [Flag] =
            (format == .png ? [] : [.jobs]) + (format.hasPixels ? [] : [.allowLarge])
            + (format == .jpeg ? [] : [RenderCommand.quality])
        warnings = idleFlags.flatMap { [format] in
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
        try FontPreload.during { try draw(inputs: inputs, console: console) }
    }

    private func draw(inputs: InputFiles, console: Console) throws {
        let scenes: [Scene] = try scenePaths.map { try Scene(contentsOfFile: $0, inputs: inputs) }
        let bar: ProgressBar = console.progressBar(unit: "pictures")
        defer { bar.finish() }
        let files: RenderedFiles =
            if scenes.count == 1 {
                try scenes[0].render(to: output, format: format, options: options, inputs: inputs, progress: bar.update)
            } else if options.isSheet {
                try scenes.renderSheet(to: output, format: format, options: options, inputs: inputs)
            } else {
                try scenes.renderEach(
                    to: output, format: format, options: options, inputs: inputs, progress: bar.update)
            }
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
