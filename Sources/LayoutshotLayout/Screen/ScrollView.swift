import Foundation

/// A placement in its container: answers what is seen at a position, and how far things scroll.
///
/// With the built-in layouts every answer depends on the arguments alone, not on earlier calls.
package final class ScrollView {
    package let context: LayoutContext
    package let placement: any Placement
    /// UIKit's `adjustedContentInset`.
    package let insets: Insets
    package let sectioned: (any SectionedPlacement)?
    /// How much of the page lies around the view, as in an app's controller. `leading` is the left.
    package let surround: Insets

    package var axis: Axis { placement.scrollDirection }

    /// Right to left only if the traits say so and the layout lets itself be mirrored.
    package var direction: LayoutDirection {
        sectioned?.isMirroredRightToLeft == false ? .leftToRight : context.traits.direction
    }

    package var collapsingInset: CGFloat { axis == .vertical ? context.container.collapsingTopInset : 0 }

    package init(layout: any Layout, context: LayoutContext, surround: Insets = .zero) throws {
        try context.validate()
        self.context = context
        self.surround = surround
        placement = try layout.placement(in: context)
        sectioned = placement as? any SectionedPlacement
        insets =
            sectioned?.adjustedContentInset
            ?? context.container.adjustedContentInset(scrolling: placement.scrollDirection)
    }

    /// The length along the main axis that the bars and the content inset leave.
    package var visibleLength: CGFloat { max(1, context.container.size[axis] - insets.sum(axis)) }

    /// The same across the main axis.
    package var visibleBreadth: CGFloat { max(1, context.container.size[axis.cross] - insets.sum(axis.cross)) }

    /// What is in view. The position is snapped to pixels but not clamped, so that it can show an overscroll.
    package func screen(at position: ScrollPosition) throws -> Screen {
        let viewport: Viewport = try prepare(at: position)
        var rect: CGRect = viewport.bounds
        let reach: CGFloat = sectioned?.effectsReach ?? 0
        rect.origin[axis] -= reach
        rect.size[axis] += 2 * reach
        return try screen(of: rect, viewport: viewport, culling: true)
    }

    /// Every element, in view or not, still as seen at `position`. O(n).
    package func allElements(at position: ScrollPosition) throws -> Screen {
        if sectioned != nil, context.itemCounts.reduce(0, +) > LayoutLimits.elementsInAll {
            throw LayoutshotError.tooManyElements(limit: LayoutLimits.elementsInAll)
        }
        var viewport: Viewport = try prepare(at: position)
        viewport.elementLimit = LayoutLimits.elementsInAll
        return try screen(of: placement.wholeRect(around: viewport), viewport: viewport, culling: false)
    }

    /// The same layout in a view that is long enough to show all of it, with everything measured.
    package func wholeContent(sectionOffsets: [Int: CGFloat] = [:], crossOffset: CGFloat = 0) throws -> Screen {
        let resting: Viewport = try viewport(
            at: ScrollPosition(crossOffset: crossOffset, sectionOffsets: sectionOffsets))
        var bounds: CGRect = resting.bounds
        bounds.size[axis] += try maximumOffset(sectionOffsets: sectionOffsets)
        var viewport = Viewport(bounds: bounds, insets: insets, sectionOffsets: resting.sectionOffsets)
        viewport.elementLimit = LayoutLimits.elementsInAll
        try placement.prepare(for: viewport)
        return try screen(of: bounds, viewport: viewport, culling: true)
    }

    /// The outlines of the sections and groups on `screen`, in its viewport's coordinates and mirrored with it.
    package func guides(on screen: Screen) throws -> [LayoutGuide] {
        let bounds = CGRect(origin: screen.contentOffset, size: viewFrame(on: screen).size)
        var viewport = Viewport(
            bounds: bounds, insets: insets, sectionOffsets: screen.position.sectionOffsets)
        viewport.elementLimit = LayoutLimits.elementsInAll
        try placement.prepare(for: viewport)
        return try (sectioned?.guides(in: bounds, viewport: viewport) ?? []).map(transform(for: viewport).view)
    }

    /// Where the view lies on the page that `screen` shows.
    package func viewFrame(on screen: Screen) -> CGRect {
        CGRect(origin: .zero, size: screen.size).shrunk(by: surround)
    }

    /// From content coordinates to the page's.
    package func transform(for viewport: Viewport) -> ViewportTransform {
        ViewportTransform(
            viewport: viewport, axis: axis, direction: direction, origin: CGPoint(x: surround.leading, y: surround.top))
    }

    /// The viewport at a position, snapped to pixels.
    package func viewport(at position: ScrollPosition) throws -> Viewport {
        for offset in [position.offset, position.crossOffset] + position.sectionOffsets.values
        where !(abs(offset) <= CGRect.everything.maxX) {
            throw LayoutshotError(
                .invalidOffset, "the offset \(offset.text) is not finite", hint: "use a number of points")
        }
        let grid: PixelGrid = context.grid
        let origin = CGPoint(
            along: axis, grid.round(position.offset) - insets.start(axis),
            across: grid.round(position.crossOffset) - insets.start(axis.cross))
        return Viewport(
            bounds: CGRect(origin: origin, size: context.container.size), insets: insets,
            sectionOffsets: position.sectionOffsets.mapValues(grid.round))
    }

    /// Brings the placement to a position, which measures what is above or inside the view.
    @discardableResult
    package func prepare(at position: ScrollPosition) throws -> Viewport {
        let viewport: Viewport = try viewport(at: position)
        try placement.prepare(for: viewport)
        let size: CGSize = placement.contentSize
        guard [size.width, size.height].allSatisfy({ (0...CGRect.everything.maxX).contains($0) }) else {
            throw LayoutshotError(
                .invalidLayout, "the layout's content size is \(size.width.text) x \(size.height.text)",
                hint: "both lengths must be finite and not negative")
        }
        return viewport
    }
}

extension ScrollView {
    /// What is seen in `viewport`, for a caller that has scrolled and prepared the placement itself.
    package func screen(in viewport: Viewport) throws -> Screen {
        try screen(of: viewport.bounds, viewport: viewport, culling: true)
    }
}

extension ScrollView {
    /// The elements within one view's length of the view, as seen at `position`: those that a change may sweep in.
    package func surroundings(at position: ScrollPosition) throws -> Screen {
        var viewport: Viewport = try prepare(at: position)
        viewport.elementLimit = LayoutLimits.elementsInAll
        let bounds: CGRect = viewport.bounds
        return try screen(of: bounds.insetBy(dx: -bounds.width, dy: -bounds.height), viewport: viewport, culling: false)
    }
}
