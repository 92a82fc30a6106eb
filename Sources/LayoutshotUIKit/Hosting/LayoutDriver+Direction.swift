import Foundation
import LayoutshotLayout

/// Reflects frames within content of some width.
struct ContentMirror {
    let width: CGFloat

    func flipped(_ rect: CGRect) -> CGRect {
        guard !rect.isNull, rect.hasFiniteParts else { return rect }
        var result: CGRect = rect
        result.origin.x = width - rect.end(.horizontal)
        return result
    }

    func flipped(_ element: LayoutElement) -> LayoutElement {
        var result: LayoutElement = element
        result.frame = flipped(element.frame)
        result.transform = element.transform.mirrored
        return result
    }
}

// The engine and scenes work left to right, and the picture is mirrored. A flow subclass that does not ask to be flipped
// works in the picture's own coordinates, so all that passes to or from it is reflected. For any other layout these
// change nothing.
extension LayoutDriver {
    /// The view's bounds in the engine's coordinates.
    var layoutBounds: CGRect { flipped(view.bounds) }

    /// Nil unless the layout's frames run from the right.
    func mirror(contentWidth: CGFloat) -> ContentMirror? {
        guard layout is UICollectionViewFlowLayout, !layout.isStockLayout,
            view.effectiveUserInterfaceLayoutDirection == .rightToLeft,
            !layout.flipsHorizontallyInOppositeLayoutDirection
        else { return nil }
        return ContentMirror(width: max(contentWidth, view.bounds.inset(by: view.adjustedContentInset).width))
    }

    func flipped(_ rect: CGRect) -> CGRect { mirror?.flipped(rect) ?? rect }
    func flipped(_ element: LayoutElement) -> LayoutElement { mirror?.flipped(element) ?? element }
    func flipped(offset: CGPoint) -> CGPoint { flipped(CGRect(origin: offset, size: view.bounds.size)).origin }
    func flipped(velocity: CGPoint) -> CGPoint { mirror == nil ? velocity : CGPoint(x: -velocity.x, y: velocity.y) }

    private var mirror: ContentMirror? { mirror(contentWidth: view.contentSize.width) }
}
