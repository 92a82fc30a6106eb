import Foundation
import LayoutshotDisplay
import LayoutshotLayout

extension TemplateCellRenderer {
    /// All that an element's size depends on, so that items with the same content are measured once.
    struct SizeKey: Hashable {
        let choice: TemplateChoice
        let list: ListMetrics?
        let values: [Exact?]
        let room: PerAxis<Room>
    }

    package func preferredSize(for request: SizingRequest) throws -> CGSize? {
        let element: LayoutElement = request.element
        let record: Record = items.record(of: element)
        let given = PerAxis<CGFloat?> { element.id.category == .cell ? record.preferredLength($0) : nil }
        let room = PerAxis<Room> { axis in
            guard axis == .horizontal ? request.sizesWidth : request.sizesHeight else {
                return Room(exactly: element.frame.size[axis])
            }
            if given[axis] != nil { sectionsThatAsked[axis].insert(element.id.section) }
            return given[axis].map(Room.init(exactly:))
                ?? Room(atMost: axis == .horizontal ? request.maximumWidth : .infinity)
        }
        if !room.horizontal.isExact || !room.vertical.isExact, let choice = choice(for: element, record: record),
            let size = try measure(element, choice: choice, in: room)
        {
            return PerAxis { room[$0].exactLength ?? (size[$0].isNaN ? element.frame.size[$0] : size[$0]) }.size
        }
        guard given.horizontal != nil && request.sizesWidth || given.vertical != nil && request.sizesHeight else {
            return nil
        }
        return PerAxis { room[$0].exactLength ?? element.frame.size[$0] }.size
    }

    /// Starts from the sizes that a renderer with the same templates and traits has measured.
    package func takeSizes(from earlier: TemplateCellRenderer) {
        // What a closure makes is known by its place alone, where another item may be now.
        guard !earlier.sizingFields.values.contains(where: { $0.contains(ElementContent.place) }) else { return }
        sizingFields = earlier.sizingFields
        sizes = earlier.sizes
    }

    /// Warns of cells that have not got their record's preferred length, because the layout never asked for it.
    package func check(_ elements: some Collection<LayoutElement>) {
        for axis in Axis.allCases where setting.known.ofItems.contains(Record.preferredField(axis)) {
            var settled: Set<Int> = sectionsThatAsked[axis]
            for cell in elements where cell.id.category == .cell && !settled.contains(cell.id.section) {
                guard let length = items.record(of: cell).preferredLength(axis),
                    abs(length - cell.frame.size[axis]) >= 1
                else { continue }
                settled.insert(cell.id.section)
                let field: String = Record.preferredField(axis)
                let name: String = axis.lengthName
                setting.log.add(
                    Diagnostic(
                        .warning, .estimateHasNoEffect,
                        "an item's \(field) has no effect, as its \(name) is not estimated",
                        hint: "make the \(name) estimated, or remove \(field); masonry takes aspectRatio",
                        span: items.section(of: cell)?.span
                    ).inSection(cell.id.section))
            }
        }
    }

    /// Cells are measured in the state that their records give, so a tap moves nothing.
    private func measure(_ element: LayoutElement, choice: TemplateChoice, in room: PerAxis<Room>) throws -> CGSize? {
        let content: ElementContent = items.content(of: element, state: items.state(of: element, in: Selection()))
        func key() -> SizeKey {
            SizeKey(
                choice: choice, list: element.list?.metrics,
                values: (sizingFields[choice] ?? []).map { content.sizingValue(of: $0, in: setting) }, room: room)
        }
        if let known = sizes.value(for: key()) { return known }
        let resolver = Resolver(content, in: setting(for: element), measurements: measurements)
        let size: CGSize? = try resolver.node(for: template(choice)).map { try measure($0, in: room) } ?? .zero
        // Which fields matter depends on conditions, so the list grows; keys from a shorter list never match again.
        let read: Set<String> = resolver.fieldsRead.union(
            ["selected", "highlighted"] + (resolver.calledClosure ? [ElementContent.place] : []))
        if !read.isSubset(of: sizingFields[choice] ?? []) {
            sizingFields[choice] = read.union(sizingFields[choice] ?? []).sorted()
        }
        sizes.store(size, for: key())
        return size
    }

    /// A length is NaN where the template only fills, and so has nothing to say; nil when that is all it was asked.
    private func measure(_ root: TemplateNode, in room: PerAxis<Room>) throws -> CGSize? {
        let fitter: Fitter = fitter(isSelfSizing: true)
        let size: CGSize = try fitter.size(of: root.filling(room), in: Offer(room: room))
        let isOpen = PerAxis<Bool> { !room[$0].isExact && size[$0] == 0 && root.flexibility[$0] != .none }
        guard Axis.allCases.contains(where: { !room[$0].isExact && !isOpen[$0] }) else { return nil }
        return PerAxis { isOpen[$0] ? .nan : fitter.grid.ceil(min(size[$0], LayoutLimits.length)) }.size
    }
}

extension TemplateNode {
    /// A root fills its frame, so its own lengths count only along an axis where it sizes itself.
    fileprivate func filling(_ room: PerAxis<Room>) -> TemplateNode {
        var style: NodeStyle = style
        for axis in Axis.allCases where room[axis].isExact {
            style.length[axis] = nil
            style.minimum[axis] = nil
            style.maximum[axis] = nil
        }
        return TemplateNode(content, style: style, span: span)
    }
}

extension ElementContent {
    /// Stands for everything that a closure may look at. No template can name it, as it holds a brace.
    fileprivate static let place: String = "{place}"

    fileprivate func sizingValue(of field: String, in setting: TemplateSetting) -> Exact? {
        guard field != Self.place else { return Exact("\(identity.kind) \(section).\(item)") }
        return (self[field] ?? setting.chosenValue(of: field, in: self)?.text).map { Exact($0) }
    }
}
