import Layoutshot

enum RenderCommand {
    static let output: Flag = .output(
        help: "A .png, .jpg, .pdf or .svg, a folder/, a pattern, or - for standard output")
    static let format: Flag = .init(
        "format", .choice("FORMAT", PictureKind.allCases.map(\.rawValue) + ["jpg"]),
        help: "For a folder or standard output")
    static let quality: Flag = .init("quality", .text("N"), help: "Of a JPEG, from 1 to 100 (default: 90)")
    static let offsets: Flag = .init(
        Flag.offset.name, Flag.offset.value, count: .list,
        help: "Points scrolled from rest, START:END:STEP, top, bottom, pages or item:SECTION.ITEM")
    static let full: Flag = .init("full", help: "Draw the whole content as one long picture")
    static let sheet: Flag = .init("sheet", help: "Put all scenes, variants and offsets on one labelled sheet")
    static let wireframe: Flag = .init("wireframe", help: "Draw outlines in place of the content")
    static let annotate: Flag = .init("annotate", help: "Mark groups, index paths, sizes, insets and gaps")
    static let bezel: Flag = .init("bezel", help: "Draw the device around the screen")
    static let watch: Flag = .init("watch", help: "Draw again whenever a file that the scene reads is saved")

    static let command: Subcommand = .init(
        name: "render", summary: "Draw a scene as PNG, JPEG, PDF or SVG",
        operands: Subcommand.Operands(.file("SCENE"), count: 1 ... .max),
        flags: [output, format, quality, offsets, .sectionOffset, Flag.crossOffset.asList, Flag.overscroll.asList]
            + Flag.variantAxes.map(\.asList)
            + [.scale, full, sheet, wireframe, annotate, bezel] + Flag.presentation + [
                watch, .jobs, .allowLarge, .quiet,
            ],
        details: """
            There is one picture for each combination of the lists. A PDF takes them as pages. Several PNGs or SVGs go \
            to a folder, or to a pattern with {scene}, {index}, {offset}, {device}, {orientation}, {appearance}, \
            {direction}, {textSize} or {locale}. Several scenes go to a folder, a pattern with {scene} or one --sheet.
            """,
        examples: [
            "layoutshot render scene.yaml --offset 400 --bezel -o scene.png",
            "layoutshot render scene.yaml --offset pages -o scene.pdf",
            "layoutshot render scene.yaml --offset 0:bottom:20 -o frames/",
            "layoutshot render scene.yaml --device iphone-se,ipad-air -o 'out/{device}.png'",
            "layoutshot render scene.yaml --appearance light,dark --text-size large,ax3 --sheet -o sheet.png",
        ],
        run: run)

    private static func run(_ arguments: Arguments, _ console: Console) throws -> ExitCode {
        let job = try RenderJob(arguments)
        console.report(job.warnings)
        guard arguments.has(watch) else {
            try job.run(inputs: InputFiles(), console: console)
            return .done
        }
        if let missing = job.scenePaths.first(where: { FileStatus($0) == nil }) {
            // Waiting for a misspelt name to appear would help nobody; reading it explains the mistake.
            _ = try Scene(contentsOfFile: missing)
            return .badInput
        }
        var watcher = FileWatcher()
        while true {
            watcher.runAndWait { inputs in
                do { try job.run(inputs: inputs, console: console) } catch { console.report(failure: error) }
                console.status("Watching for changes; press Ctrl-C to stop")
            }
        }
    }
}
