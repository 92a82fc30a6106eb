import Foundation
import LayoutshotLayout
import LayoutshotMotion

/// A user's layout: rows of 100 points that rest at multiples of `stride`, arrive from the left and leave to the right.
struct Column: Layout, AnimatedPlacement {
    var stride: CGFloat = 1
    var count: Int = 0

    var contentSize: CGSize { CGSize(width: 300, height: 100 * count) }

    func placement(in context: LayoutContext) -> any Placement { Column(stride: stride, count: context.itemCounts[0]) }

    func elements(in rect: CGRect, viewport: Viewport) -> [LayoutElement] {
        (0..<count).map {
            LayoutElement(.cell(section: 0, item: $0), frame: CGRect(x: 0, y: 100 * $0, width: 300, height: 100))
        }
    }

    func restingOffset(proposed: CGFloat, velocity: CGFloat, viewport: Viewport) -> CGFloat {
        (proposed / stride).rounded() * stride
    }

    func initialAttributes(forAppearing element: LayoutElement) -> LayoutElement? { shifted(element, by: -300) }

    func finalAttributes(forDisappearing element: LayoutElement) -> LayoutElement? { shifted(element, by: 300) }

    private func shifted(_ element: LayoutElement, by distance: CGFloat) -> LayoutElement {
        var moved: LayoutElement = element
        moved.frame.origin.x += distance
        return moved
    }
}
