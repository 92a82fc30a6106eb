import Foundation

/// The headers, footers and side views around a section's content, or around the whole layout.
struct Boundaries {
    /// The items around some length of content.
    struct Arrangement {
        /// How far the items reach before and after the content, which grows the section.
        var before: CGFloat = 0
        var after: CGFloat = 0
        /// Not rounded, and along the axis measured from the start of the content.
        var elements: [LayoutElement] = []
    }

    private let items: [BoundaryItem]
    private let band: Band
    private let axis: Axis
    private let context: SectionContext

    /// Nil when there are no items.
    init?(_ items: [BoundaryItem], band: Band, axis: Axis, context: SectionContext) throws {
        guard !items.isEmpty else { return nil }
        self.band = band
        self.axis = axis
        self.context = context
        self.items = try items.map { item in
            let check: ValueCheck = context.check(item.span)
            try context.checkDimensions(width: item.width, height: item.height, at: item.span)
            try check.finite(item.absoluteOffset, "absoluteOffset")
            try check.finite(item.contentInsets, "a boundary item's inset")
            try check.notNegative(
                CGSize(width: item.preferredWidth ?? 0, height: item.preferredHeight ?? 0), "a preferred size")
            try check.zIndex(item.zIndex)
            Self.warnOfUnusedPreference(item, context: context)
            var effective: BoundaryItem = item
            effective.stretches = Self.canStretch(item, along: axis, context: context)
            effective.contentInsets = context.effective(
                item.contentInsets, width: item.width, height: item.height, at: item.span)
            return effective
        }
    }

    var sizeThemselves: Bool { items.contains { $0.width.isEstimated || $0.height.isEstimated } }

    /// The room that headers take before the content.
    func headerLength(isReached: Bool) throws -> CGFloat {
        try items.filter { $0.extendsBoundary && place(of: $0) == 0 }.reduce(0) { length, item in
            max(length, -(try frame(of: item, around: 0, isMeasured: isReached).start(axis)))
        }
    }

    /// - Parameters:
    ///   - length: Of the content, insets included.
    ///   - isReached: Whether the start is above or inside the view.
    ///   - isEndReached: Whether the end of the content is.
    func arrange(around length: CGFloat, isReached: Bool, isEndReached: Bool) throws -> Arrangement {
        var result = Arrangement()
        let frames: [CGRect] = try items.map { item in
            let isMeasured: Bool = place(of: item) == 1 && !item.pinToVisibleBounds ? isEndReached : isReached
            return try frame(of: item, around: length, isMeasured: isMeasured)
        }
        var headersEnd: CGFloat?
        var footersStart: CGFloat?
        for (item, frame) in zip(items, frames) where item.extendsBoundary {
            result.before = max(result.before, -frame.start(axis))
            result.after = max(result.after, frame.end(axis) - length)
            if place(of: item) == 0 { headersEnd = max(headersEnd ?? -.infinity, frame.end(axis)) }
            if place(of: item) == 1 { footersStart = min(footersStart ?? .infinity, frame.start(axis)) }
        }
        result.elements = zip(items, frames).map { item, frame in
            var element: LayoutElement = element(for: item, frame: frame.shrunk(by: item.contentInsets))
            guard item.pinToVisibleBounds else { return element }
            element.pinning = Pinning(
                forward: place(of: item) == 1 ? 0 : max(0, (footersStart ?? length + result.after) - frame.end(axis)),
                backward: place(of: item) == 0 ? 0 : max(0, frame.start(axis) - (headersEnd ?? -result.before)))
            element.pinning?.margins = item.contentInsets
            element.isPinnedAcross = element.role == .side
            return element
        }
        return result
    }

    /// 0 for a header, 1 for a footer, and a half for a side view.
    private func place(of item: BoundaryItem) -> CGFloat { item.alignment.edges.fraction(axis) }

    private func frame(of item: BoundaryItem, around length: CGFloat, isMeasured: Bool) throws -> CGRect {
        let size: CGSize = try size(of: item, isMeasured: isMeasured)
        var along: CGFloat = place(of: item) * (length - size[axis])
        if item.extendsBoundary { along += (2 * place(of: item) - 1) * size[axis] }
        let across: CGFloat = band.start + item.alignment.edges.fraction(axis.cross) * (band.length - size[axis.cross])
        return CGRect(origin: CGPoint(along: axis, along, across: across), size: size).moved(by: item.absoluteOffset)
    }

    private func size(of item: BoundaryItem, isMeasured: Bool) throws -> CGSize {
        let reference = CGSize(along: axis, context.layout.container.size[axis], across: max(0, band.length))
        var size = CGSize(
            width: item.width.length(in: reference, grid: context.grid),
            height: item.height.length(in: reference, grid: context.grid))
        guard isMeasured else { return size }
        if item.width.isEstimated, let width = item.preferredWidth { size.width = width }
        if item.height.isEstimated, let height = item.preferredHeight { size.height = height }
        let sizesWidth: Bool = item.width.isEstimated && item.preferredWidth == nil
        let sizesHeight: Bool = item.height.isEstimated && item.preferredHeight == nil
        guard sizesWidth || sizesHeight else { return size }
        let inner: CGRect = CGRect(origin: .zero, size: size).shrunk(by: item.contentInsets)
        let wanted: CGSize = try context.measure(
            element(for: item, frame: inner), width: sizesWidth, height: sizesHeight, widthLimit: reference.width,
            at: item.span)
        if sizesWidth { size.width = wanted.width }
        if sizesHeight { size.height = wanted.height }
        return size
    }

    private func element(for item: BoundaryItem, frame: CGRect) -> LayoutElement {
        let id: ElementID = .supplementary(item.elementKind, section: context.index)
        var element = LayoutElement(id, frame: frame, zIndex: item.zIndex)
        element.template = item.template
        element.role = place(of: item) == 0 ? .header : place(of: item) == 1 ? .footer : .side
        element.list = item.list
        element.stretches = item.stretches
        return element
    }

    /// Only a header with nothing before it borders on the gap that an overscroll opens.
    private static func canStretch(_ item: BoundaryItem, along axis: Axis, context: SectionContext) -> Bool {
        guard item.stretches else { return false }
        if item.alignment.edges.fraction(axis) == 0, [0, ElementID.wholeLayout].contains(context.index) { return true }
        context.warn(
            .noEffect, "'stretches' has no effect on '\(item.elementKind)', which is not at the start of the content",
            hint: "stretch the header of the first section, or of the whole layout", at: item.span)
        return false
    }

    private static func warnOfUnusedPreference(_ item: BoundaryItem, context: SectionContext) {
        for (name, preferred, dimension) in [
            ("Width", item.preferredWidth, item.width), ("Height", item.preferredHeight, item.height),
        ]
        where preferred != nil && !dimension.isEstimated {
            context.warn(
                .estimateHasNoEffect,
                "preferred\(name) has no effect, as the \(name.lowercased()) is not estimated",
                hint: "make the \(name.lowercased()) estimated, or remove preferred\(name)", at: item.span)
        }
    }
}
