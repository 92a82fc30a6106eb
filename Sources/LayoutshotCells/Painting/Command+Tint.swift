import LayoutshotDisplay

extension Command {
    /// The shape of `commands` in one colour, as a template image is drawn.
    package static func tinted(_ commands: [Command], _ color: RGBA) -> Command {
        .group(commands, clip: nil, opacity: color.alpha)
    }

    package static func projected(_ commands: [Command], _ map: Projection) -> Command {
        .group(commands, clip: nil, opacity: 1)
    }
}
