import Foundation

/// A place that a collection view is scrolled to. Offsets are points from rest, so 0 is the top under any safe area.
public struct ScrollPosition: Hashable, Sendable {
    /// Along the layout's axis.
    public var offset: CGFloat
    /// Of orthogonal sections, by section index. One that is not named is at rest.
    public var sectionOffsets: [Int: CGFloat]
    /// Across the layout's axis, for content that overflows both.
    public var crossOffset: CGFloat = 0

    /// Creates a position.
    public init(offset: CGFloat = 0, sectionOffsets: [Int: CGFloat] = [:]) {
        self.offset = offset
        self.sectionOffsets = sectionOffsets
    }

    /// Creates a position in content that overflows both axes.
    public init(offset: CGFloat = 0, crossOffset: CGFloat, sectionOffsets: [Int: CGFloat] = [:]) {
        self.init(offset: offset, sectionOffsets: sectionOffsets)
        self.crossOffset = crossOffset
    }
}

/// A layout as it is seen at one scroll position. Lengths are points.
public struct Screen: Hashable, Sendable {
    /// The size of the view; for an app's controller, of the whole screen.
    public package(set) var size: CGSize
    /// Pixels to a point.
    public package(set) var scale: CGFloat
    /// The axis that the content scrolls along.
    public package(set) var scrollDirection: Axis
    /// Where it is scrolled to, snapped to pixels.
    public package(set) var position: ScrollPosition
    /// UIKit's `contentOffset`, which is negative at rest under a safe area.
    public package(set) var contentOffset: CGPoint
    /// UIKit's `contentSize`. It holds estimates for self-sizing cells that have not been reached.
    public package(set) var contentSize: CGSize
    /// Back to front.
    public package(set) var elements: [ScreenElement]

    package var direction: LayoutDirection
    /// UIKit's `adjustedContentInset` and the page around the view, in the layout's left-to-right coordinates.
    package var insets: Insets

    /// How far the content can scroll along `axis`, as far as it is measured.
    package func range(along axis: Axis) -> CGFloat {
        PixelGrid(scale: scale).round(max(0, contentSize[axis] + insets.sum(axis) - size[axis]))
    }

    /// The element named `id`, if it is here. O(n).
    public subscript(id: ElementID) -> ScreenElement? { elements.first { $0.id == id } }
}

/// An element as it is seen at one scroll position.
public struct ScreenElement: Hashable, Sendable {
    /// Its attributes after pinning and effects, in content coordinates.
    public package(set) var attributes: LayoutElement
    /// Its frame in the viewport after scrolling and mirroring, before `screenTransform`.
    package var viewFrame: CGRect
    /// Its transform as it is seen, which right to left is the mirror image; about the centre of `viewFrame`.
    package var screenTransform: Transform

    package init(attributes: LayoutElement, viewFrame: CGRect, screenTransform: Transform) {
        self.attributes = attributes
        self.viewFrame = viewFrame
        self.screenTransform = screenTransform
    }

    /// Which element it is.
    public var id: ElementID { attributes.id }
    /// Where UIKit puts the view, in content coordinates: pinned, but before sideways scrolling, mirroring and
    /// transforms.
    public var frame: CGRect { attributes.frame }
    /// Its bounding box in the viewport after all of those.
    public var screenFrame: CGRect { screenTransform.bounds(of: viewFrame) }
}
