import Layoutshot

enum FramesCommand {
    private static let all: Flag = .init("all", help: "List every element, still as seen at the offset")
    private static let format: Flag = .init("format", .choice("FORMAT", ["text", "json"]), help: "How to print them")
    private static let scale: Flag = .init(
        Flag.scale.name, Flag.scale.value,
        help: "Pixels to a point, which frames are rounded to (default: the device's)")

    static let command: Subcommand = .init(
        name: "frames", summary: "List where every element on screen is", operands: Subcommand.Operands(.file("SCENE")),
        flags: [.offset, .sectionOffset, .crossOffset, .overscroll, all, format] + Flag.variantAxes + [scale, .quiet],
        details: """
            A frame is where UIKit puts the view, in points in content coordinates. The screen frame is its box in the \
            viewport after scrolling, mirroring and transforms.
            """,
        examples: [
            "layoutshot frames scene.yaml --offset 400",
            "layoutshot frames scene.yaml --all --format json --device ipad-air",
        ],
        run: run)

    private static func run(_ arguments: Arguments, _ console: Console) throws -> ExitCode {
        let offsets: [Offset] = try arguments.offsets()
        let sectionOffsets: [String: [SectionOffset]] = try arguments.sectionOffsets()
        guard offsets.count <= 1, sectionOffsets.values.allSatisfy({ $0.count == 1 }) else {
            throw LayoutshotError(usage: "'frames' takes one position, not several", hint: "run it once for each")
        }
        var scene: Scene = try arguments.applyVariant(to: Scene(contentsOfFile: arguments.operands[0]))
        scene.device.scale = try arguments.scale() ?? scene.device.scale
        let frames: Frames = try scene.frames(
            at: offsets.first, crossOffset: arguments.crossOffsets().first,
            overscroll: arguments.overscrolls().first ?? 0, sectionOffsets: sectionOffsets.compactMapValues(\.first),
            includingOffscreen: arguments.has(all))
        console.report(frames.warnings)
        try console.print(verbatim: arguments.text(format) == "json" ? frames.json : frames.text)
        return .done
    }
}
