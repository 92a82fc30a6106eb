import Foundation

/// Turns item counts, a container and traits into frames.
///
/// ``CompositionalLayout``, ``FlowLayout`` and your own layouts are peers: all get pinning, effects, mirroring and
/// drawing. Work left to right; the picture is mirrored for you.
public protocol Layout {
    /// Lays the content out. It is called again for each device, and whenever the content or the size changes.
    func placement(in context: LayoutContext) throws -> any Placement
}

/// The frames that a layout made, which can be asked for by rectangle.
///
/// Only `contentSize` and `elements(in:viewport:)` are required. A placement is used from one thread.
public protocol Placement {
    /// The axis that offsets move along. The default is vertical.
    var scrollDirection: Axis { get }

    /// The size of the content in points, without insets. It may change in `prepare(for:)`.
    var contentSize: CGSize { get }

    /// Whether a fling moves by one viewport. The default is false.
    var isPagingEnabled: Bool { get }

    /// Called before any query at a new scroll position, to measure what has come into view.
    func prepare(for viewport: Viewport) throws

    /// Every element that touches `rect`, which is in content coordinates; a few more do no harm.
    ///
    /// Attributes may depend on `viewport`. Include a pinned element wherever pinning may take it.
    func elements(in rect: CGRect, viewport: Viewport) throws -> [LayoutElement]

    /// One item's cell. The default searches all elements, which is O(n).
    func cell(section: Int, item: Int, viewport: Viewport) throws -> LayoutElement?

    /// How a section's cells change with their distance from the centre. The default is not at all.
    func effects(inSection section: Int) -> Effects?

    /// Where a fling comes to rest. The default is `proposed`.
    ///
    /// - Parameters:
    ///   - proposed: Where deceleration would end, in points from rest.
    ///   - velocity: At release, in points a second.
    ///   - viewport: At release.
    func restingOffset(proposed: CGFloat, velocity: CGFloat, viewport: Viewport) throws -> CGFloat
}

extension Placement {
    public var scrollDirection: Axis { .vertical }

    public var isPagingEnabled: Bool { false }

    public func prepare(for viewport: Viewport) throws {}

    public func cell(section: Int, item: Int, viewport: Viewport) throws -> LayoutElement? {
        let wanted: ElementID = .cell(section: section, item: item)
        return try elements(in: wholeRect(around: viewport), viewport: viewport).first { $0.id == wanted }
    }

    public func effects(inSection section: Int) -> Effects? { nil }

    public func restingOffset(proposed: CGFloat, velocity: CGFloat, viewport: Viewport) throws -> CGFloat { proposed }

    /// A rectangle that asks for every element. Users' layouts count rows from it, so theirs stays near the content.
    package func wholeRect(around viewport: Viewport) -> CGRect {
        if self is any SectionedPlacement { return .everything }
        return CGRect(origin: .zero, size: contentSize).union(viewport.bounds)
    }
}
