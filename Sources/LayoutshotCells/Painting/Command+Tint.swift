import LayoutshotDisplay

extension Command {
    /// The shape of `commands` in one colour, as a template image is drawn.
    package static func tinted(_ commands: [Command], _ color: RGBA) -> Command {
        .masked([.fill(Path(rectangle: bounds(of: commands).insetBy(dx: -1, dy: -1)), .solid(color))], by: commands)
    }
}
