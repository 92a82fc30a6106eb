import Layoutshot
import LayoutshotCells
import LayoutshotDisplay
import Testing

@testable import LayoutshotUIKit

/// Runs `body` as an app's code on a phone at 3x, with real fonts, and returns the warnings that it gave.
@MainActor @discardableResult
func withRealText(at textSize: TextSize = .large, _ body: @escaping @MainActor () throws -> Void) throws -> [String] {
    var scene = Scene(view: {
        try body()
        return UIView(frame: CGRect(x: 0, y: 0, width: 10, height: 10))
    })
    scene.textSize = textSize
    return try scene.frames().warnings.map(\.message)
}

extension UIView {
    /// The first text that it draws at `size`.
    func paintedText(in size: CGSize) throws -> (block: TextBlock, color: RGBA, box: CGRect, isTruncated: Bool) {
        func open(_ command: Command) -> [Command] {
            if case .group(let commands, _, _) = command { commands.flatMap(open) } else { [command] }
        }
        frame.size = size
        layoutIfNeeded()
        let look = try ViewPainter.look(of: self, size: size, scale: 3)
        for case .text(let block, let color, let box) in look.drawing.commands.flatMap(open) {
            return (block, color, box, look.texts.contains(where: \.isTruncated))
        }
        throw DrawingError("no text was drawn")
    }
}
