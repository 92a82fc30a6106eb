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
    /// The text that it draws itself at `size`.
    func paintedText(in size: CGSize) throws -> (block: TextBlock, color: RGBA, box: CGRect, isTruncated: Bool) {
        frame.size = size
        let context = PaintingContext(scale: 3)
        var commands = try paintContent(in: context)
        if case .group(let inner, _, _) = commands.first { commands = inner }
        guard case .text(let block, let color, let box) = commands.first else { throw DrawingError("no text") }
        return (block, color, box, context.texts.contains(where: \.isTruncated))
    }
}
