import Foundation

/// Takes content coordinates to the viewport's: scrolling, sideways scrolling, and the right-to-left mirror.
package struct ViewportTransform {
    private let bounds: CGRect
    private let axis: Axis
    private let isMirrored: Bool
    private let origin: CGPoint

    /// - Parameter origin: The view's top left corner on the page.
    package init(viewport: Viewport, axis: Axis, direction: LayoutDirection, origin: CGPoint = .zero) {
        self.origin = origin
        bounds = viewport.bounds
        self.axis = axis
        isMirrored = direction == .rightToLeft
    }

    package func view(_ element: LayoutElement) -> ScreenElement {
        var attributes: LayoutElement = element
        attributes.alpha = min(max(element.alpha, 0), 1)
        return ScreenElement(
            attributes: attributes, viewFrame: view(element.frame, sidewaysOffset: element.sidewaysOffset),
            screenTransform: isMirrored ? element.transform.mirrored : element.transform)
    }

    func view(_ guide: LayoutGuide) -> LayoutGuide {
        var seen: LayoutGuide = guide
        seen.frame = view(guide.frame, sidewaysOffset: guide.sidewaysOffset)
        seen.innerFrame = view(guide.innerFrame, sidewaysOffset: guide.sidewaysOffset)
        if isMirrored { seen.insets = guide.insets.mirrored }
        return seen
    }

    private func view(_ frame: CGRect, sidewaysOffset: CGFloat?) -> CGRect {
        var seen: CGRect = frame.moved(by: CGPoint(x: -bounds.origin.x, y: -bounds.origin.y))
        seen.origin[axis.cross] -= sidewaysOffset ?? 0
        if isMirrored { seen.origin.x = bounds.size.width - seen.end(.horizontal) }
        return seen.moved(by: origin)
    }
}
