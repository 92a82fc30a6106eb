import Foundation

/// The part of the content that the view shows.
public struct Viewport: Hashable, Sendable {
    /// The view's bounds in content coordinates. Its origin is UIKit's `contentOffset`.
    public let bounds: CGRect
    /// UIKit's `adjustedContentInset`.
    public let insets: Insets

    /// Points from rest, by section index.
    package var sectionOffsets: [Int: CGFloat]
    /// The most elements that a query may return.
    package var elementLimit: Int = LayoutLimits.elementsOnScreen

    package init(bounds: CGRect, insets: Insets, sectionOffsets: [Int: CGFloat] = [:]) {
        self.bounds = bounds
        self.insets = insets
        self.sectionOffsets = sectionOffsets
    }

    /// The bounds less the insets: what no bar covers, and where pinned elements stop.
    public var visibleRect: CGRect { bounds.shrunk(by: insets) }

    /// The distance scrolled from rest along `axis`, in points.
    public func offset(along axis: Axis) -> CGFloat { bounds.start(axis) + insets.start(axis) }
}
