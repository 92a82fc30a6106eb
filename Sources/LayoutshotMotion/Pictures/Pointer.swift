import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene

/// What a Mac shows in place of a finger. The point that it acts on is the origin.
enum Pointer {
    static let arrow: Drawing = drawing([(0, 0), (0, 16), (4, 12.5), (6.8, 19), (9.4, 17.8), (6.7, 11.6), (11.6, 11.6)])

    /// Two heads, toward and away from the window's bottom right corner.
    static let resizing: Drawing = drawing([
        (-6, -6), (1, -6), (-1.5, -3.5), (3.5, 1.5), (6, -1), (6, 6), (-1, 6), (1.5, 3.5), (-3.5, -1.5), (-6, 1),
    ])

    /// The pointer that drags the corner of a window of this size.
    static func atCorner(of size: CGSize) -> Touch {
        Touch(center: CGPoint(x: size.width - 12, y: size.height - 12), opacity: 1, isResizing: true)
    }

    private static func drawing(_ corners: [(x: CGFloat, y: CGFloat)]) -> Drawing {
        let shape = Path(Path(through: corners.map { CGPoint(x: $0.x, y: $0.y) }).segments + [.close])
        return Drawing([
            .shadow(shape.mapped { CGPoint(x: $0.x, y: $0.y + 1) }, RGBA.black.faded(to: 0.4), blur: 3),
            .stroke(shape, .solid(RGBA.white), width: 2.5), .fill(shape, .solid(RGBA.black)),
        ])
    }
}
