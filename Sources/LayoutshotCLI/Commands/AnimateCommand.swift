import Layoutshot

enum AnimateCommand {
    static let output: Flag = .output(
        help: "A .gif, .apng, .webp, .mp4 or .webm, a folder/ for frames, or a .png for a filmstrip")
    static let format: Flag = .init(
        "format", .cases("FORMAT", of: AnimationKind.self), help: "When the name does not tell")
    static let animation: Flag = .init(
        "animation", .text("NAME"), help: "Which of the scene's (default: the only one, or a tour)")
    static let tour: Flag = .init("tour", help: "Tour the scene, whatever animations it has")
    static let loop: Flag = .init("loop", help: "End the tour where it began, so that it repeats without a jump")
    static let maxSize: Flag = .init(
        "max-size", .text("SIZE", suggestions: ["10MB"]), help: "Keep the file within this, giving up what shows least")
    static let preset: Flag = .init(
        "preset", .cases("PRESET", of: AnimationPreset.self), help: "The size, rate and tracks that a store takes")
    static let fps: Flag = .init(
        "fps", .text("N"), help: "Frames a second (default: the animation's; a GIF has at most 50)")
    static let scale: Flag = .init(
        Flag.scale.name, Flag.scale.value,
        help: "Pixels to a point (default: the device's; 1 for GIF, APNG, WebP and filmstrip)")
    static let trace: Flag = .init("trace", .file("FILE"), help: "Write each frame's time and offsets as JSON")
    static let frame: Flag = .init("frame", .text("N"), help: "Draw only this frame, counted from 0, as a PNG")
    static let samples: Flag = .init("samples", .text("N"), help: "Frames on a filmstrip (default: 12)")
    static let indicator: Flag = .init("scroll-indicator", help: "Show the scroll indicator")
    static let touches: Flag = .init("touches", help: "Mark the finger of taps, drags and flings")

    static let command: Subcommand = .init(
        name: "animate", summary: "Export a scroll animation as GIF, APNG, WebP, video or frames",
        operands: Subcommand.Operands(.file("SCENE")),
        flags: [output, format, maxSize, preset, animation, tour, loop, fps, trace, frame, samples, indicator, touches]
            + Flag.variantAxes
            + [scale, RenderCommand.wireframe, RenderCommand.bezel] + Flag.presentation + [.jobs, .allowLarge, .quiet],
        details: """
            A scene's animations are listed under its 'animations' key. With none, the tour goes down the page and \
            through each carousel. MP4 and WebM need ffmpeg.
            """,
        examples: [
            "layoutshot animate scene.yaml -o tour.gif",
            "layoutshot animate scene.yaml --loop --max-size 10MB -o tour.gif",
            "layoutshot animate scene.yaml --preset app-store -o preview.mp4",
            "layoutshot animate scene.yaml --bezel --touches -o tour.mp4",
            "layoutshot animate scene.yaml --animation bounce --fps 30 -o frames/",
            "layoutshot animate scene.yaml -o filmstrip.png --trace offsets.json",
        ],
        run: { try AnimateJob($0).run(console: $1) })
}
