import Foundation
import LayoutshotLayout

extension LaidOutScene {
    /// What `screen` shows, for a reference to remember.
    ///
    /// - Parameters:
    ///   - screen: One of this scene's.
    ///   - withViews: Whether to say what things look like too, or only what they are.
    ///   - isIgnored: Picks elements to leave out.
    package func details(of screen: Screen, withViews: Bool, ignoring isIgnored: (ElementID) -> Bool) throws
        -> ScreenDetails
    {
        var details = ScreenDetails()
        details.sectionCount = scene.sections.count
        details.sections = try sectionDetails(on: screen)
        if withViews { details.parts = try partDetails(on: screen) }
        try add(screen, to: &details, withViews: withViews, selection: scene.selection, ignoring: isIgnored)
        return details
    }

    /// Describes the elements of `screen` that `details` lacks.
    package func add(
        _ screen: Screen, to details: inout ScreenDetails, withViews: Bool, selection: Selection,
        ignoring isIgnored: (ElementID) -> Bool
    ) throws {
        var room: Int = details.elements.values.reduce(ScreenDetails.viewLimit) { $0 - $1.views.count }
        for var element in screen.elements.map(\.attributes)
        where details.elements[element.id] == nil && !isIgnored(element.id) {
            var found = ScreenDetails.Element(owner: element.id.category == .cell ? nil : element.contentItem)
            if element.role == .separator { found.owner = element.id.item }
            if withViews, room > 0, element.role != .separator {
                // Arithmetic on far-scrolled frames leaves noise in their sizes.
                element.frame.size = PerAxis { (element.frame.size[$0] * 3e4).rounded() / 3e4 }.size
                let state: ElementState = items.state(of: element, in: selection)
                let nodes: [ViewRecord]? = try (cells as? TemplateCellRenderer)?.nodes(of: element, state: state)
                found.views = ScreenDetails.shortened(
                    try nodes ?? cells.views(in: element, state: state) ?? [], to: room)
                found.isTemplate = nodes?.isEmpty == false
                room -= found.views.count
            }
            if found != ScreenDetails.Element() { details.elements[element.id] = found }
        }
    }

    /// Sections in view are the first to get a label for every item.
    private func sectionDetails(on screen: Screen) throws -> [Int: ScreenDetails.Section] {
        let inView: [Int: [ElementID]] = Dictionary(
            grouping: screen.elements.map(\.id).filter { scene.sections.indices.contains($0.section) }, by: \.section)
        let others: [Int] = scene.sections.count <= ScreenDetails.sectionLimit ? Array(scene.sections.indices) : []
        var room: Int = ScreenDetails.labelLimit
        var found: [Int: ScreenDetails.Section] = [:]
        for index in inView.keys.sorted() + others.filter({ inView[$0] == nil }) {
            let count: Int = scene.sections[index].items.count
            var section: ScreenDetails.Section = try details(
                ofSection: index,
                labelling: count <= room
                    ? Array(0..<count) : inView[index, default: []].filter { $0.category == .cell }.map(\.item))
            if count <= room { room -= section.labels.count }
            section.labels = section.labels.mapValues(ScreenDetails.shortened)
            found[index] = section
        }
        return found
    }

    private func details(ofSection index: Int, labelling wanted: [Int]) throws -> ScreenDetails.Section {
        let section: Section = scene.sections[index]
        if let own = try cells.details(ofSection: index, labelling: wanted) { return own }
        var found = ScreenDetails.Section(
            id: section.id, title: title(of: section.record), itemCount: section.items.count)
        found.hasIDs = !section.items.placesByName.isEmpty
        for item in wanted {
            let record: Record = section.items[item]
            found.labels[item] = record.id == nil ? title(of: record) : section.items.id(at: item).description
        }
        return found
    }

    /// A title in several languages goes by the same one in every locale, so that their failures are grouped.
    private func title(of record: Record) -> String? {
        record["title"] ?? record["title.en"]
            ?? record.fields.lazy.filter { $0.key.hasPrefix("title.") }.min { $0.key < $1.key }?.value
    }
}
