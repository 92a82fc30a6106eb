import Foundation

/// From a placement's elements to a screen's, one small pass at a time.
extension ScrollView {
    /// What UIKit adds to the z-index of a pinned element that is in view.
    private static let pinnedLift: Int = 1_000_000_000

    func screen(of rect: CGRect, viewport: Viewport, culling: Bool) throws -> Screen {
        var elements: [LayoutElement] = try placement.elements(in: rect, viewport: viewport)
        try validate(elements, limit: viewport.elementLimit)
        pin(&elements, in: viewport)
        stretch(&elements, in: viewport)
        try applyEffects(to: &elements, in: viewport)
        try runHandlers(on: &elements, in: viewport)
        let view = CGRect(origin: CGPoint(x: surround.leading, y: surround.top), size: viewport.bounds.size)
        var seen: [ScreenElement] = elements.lazy.filter { !$0.isHidden }.map(transform(for: viewport).view)
        if culling { seen.removeAll { !$0.screenFrame.overlaps(view) } }
        seen.sort { $0.attributes.isBehind($1.attributes) }
        return Screen(
            size: CGSize(width: view.maxX + surround.trailing, height: view.maxY + surround.bottom),
            scale: context.traits.scale, scrollDirection: axis,
            position: ScrollPosition(
                offset: context.grid.round(viewport.offset(along: axis)),
                crossOffset: context.grid.round(viewport.offset(along: axis.cross)),
                sectionOffsets: viewport.sectionOffsets),
            contentOffset: viewport.bounds.origin, contentSize: placement.contentSize, elements: seen,
            direction: direction, insets: insets + (direction == .rightToLeft ? surround.mirrored : surround))
    }

    private func validate(_ elements: [LayoutElement], limit: Int) throws {
        guard elements.count <= limit else { throw LayoutshotError.tooManyElements(limit: limit) }
        var ids = Set<ElementID>(minimumCapacity: elements.count)
        for element in elements {
            try element.validate(itemCounts: context.itemCounts)
            guard ids.insert(element.id).inserted else {
                throw LayoutshotError(
                    .duplicateElement, "the layout returned \(element.id) twice",
                    hint: "each kind, section and item may come once in a query")
            }
        }
    }

    /// Moves pinned elements to where they stay in view, and lifts them.
    package func pin(_ elements: inout [LayoutElement], in viewport: Viewport) {
        let collapsed: CGFloat = min(max(viewport.offset(along: axis), 0), collapsingInset)
        let visible: CGRect = viewport.visibleRect.shrunk(by: Insets(top: -collapsed))
        let across: CGFloat = max(viewport.offset(along: axis.cross), 0)
        for index in elements.indices {
            if elements[index].isPinnedAcross { elements[index].frame.origin[axis.cross] += across }
            guard let pinning = elements[index].pinning else { continue }
            var frame: CGRect = elements[index].frame
            let shift: CGFloat = pinning.shift(of: frame, into: visible, along: axis)
            if shift != 0 { frame.origin[axis] = context.grid.round(frame.start(axis) + shift) }
            elements[index].frame = frame
            guard pinning.lifts, frame.overlaps(viewport.bounds) else { continue }
            elements[index].zIndex = min(elements[index].zIndex, .max - Self.pinnedLift) + Self.pinnedLift
        }
    }

    /// Grows stretchy headers into the gap that an overscroll opens before the content.
    private func stretch(_ elements: inout [LayoutElement], in viewport: Viewport) {
        let pull: CGFloat = -viewport.offset(along: axis)
        guard pull > 0 else { return }
        for index in elements.indices where elements[index].stretches {
            elements[index].frame.origin[axis] -= pull
            elements[index].frame.size[axis] += pull
        }
    }

    private func applyEffects(to elements: inout [LayoutElement], in viewport: Viewport) throws {
        var checked: Set<Int> = []
        for index in elements.indices where elements[index].id.category == .cell {
            let element: LayoutElement = elements[index]
            guard let effects = placement.effects(inSection: element.id.section) else { continue }
            if checked.insert(element.id.section).inserted {
                try effects.validate(ValueCheck(section: element.id.section))
            }
            let along: Axis = element.sidewaysOffset == nil ? axis : axis.cross
            let center: CGFloat = element.frame.middle(along) - (element.sidewaysOffset ?? 0)
            effects.apply(
                to: &elements[index], at: (center - viewport.bounds.middle(along)) / viewport.bounds.size[along])
        }
    }

    /// As in UIKit, the last section's closure runs first, and sees its cells before its supplementary views.
    private func runHandlers(on elements: inout [LayoutElement], in viewport: Viewport) throws {
        guard let sectioned else { return }
        var handled: [Int: [LayoutElement]] = [:]
        for section in Set(elements.lazy.map(\.id.section)) where section != ElementID.wholeLayout {
            if try sectioned.visibleItemsHandler(inSection: section, viewport: viewport) != nil {
                handled[section] = []
            }
        }
        guard !handled.isEmpty else { return }
        elements.removeAll { element in
            guard element.id.category != .decoration, handled[element.id.section] != nil else { return false }
            handled[element.id.section]?.append(element)
            return true
        }
        for (section, items) in handled.sorted(by: { $0.key > $1.key }) {
            var changed: [LayoutElement] = items.sorted { $0.id < $1.id }
            if let call = try sectioned.visibleItemsHandler(inSection: section, viewport: viewport) {
                try call.handler(&changed, call.context)
            }
            elements += changed
        }
        try validate(elements, limit: viewport.elementLimit)
    }
}

extension LayoutElement {
    /// The order of drawing: by z-index, then role. The whole layout's elements lie over the sections'.
    package func isBehind(_ other: LayoutElement) -> Bool {
        if zIndex != other.zIndex { return zIndex < other.zIndex }
        let isGlobal: Bool = id.section == ElementID.wholeLayout && role != .background
        let otherIsGlobal: Bool = other.id.section == ElementID.wholeLayout && other.role != .background
        if isGlobal != otherIsGlobal { return otherIsGlobal }
        return role != other.role ? role.rawValue < other.role.rawValue : id < other.id
    }
}

extension LayoutshotError {
    static func tooManyElements(limit: Int) -> LayoutshotError {
        LayoutshotError(
            .limit, "there are more elements to show at once than the limit of \(limit)",
            hint: "use larger cells, a smaller view or fewer items")
    }
}
