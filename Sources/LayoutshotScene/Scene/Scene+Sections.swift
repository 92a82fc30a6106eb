import Foundation
import LayoutshotLayout

extension Scene {
    /// A section's `id`, or else its index.
    package func id(ofSection index: Int) -> String { sections.id(ofSection: index) }

    /// The section that a user means by `name`: an id is tried before an index.
    package func index(ofSection name: String, span: SourceSpan? = nil) throws -> Int {
        if let index = sections.firstIndex(where: { $0.id == name }) { return index }
        if let index = Int(name), sections.indices.contains(index) { return index }
        let count: String = "sections are counted from 0, and there are \(sections.count)"
        throw LayoutshotError(
            .noSuchSection, "there is no section '\(name)'",
            hint: Int(name) == nil ? Suggestion.hint(for: name, among: sections.compactMap(\.id)) ?? count : count,
            span: span)
    }

    /// The section and item that a user means: in each part an id is tried before an index.
    package func indexPath(section name: String, item: String, span: SourceSpan? = nil) throws -> (
        section: Int, item: Int
    ) {
        let section: Int = try index(ofSection: name, span: span)
        let items: Items = sections[section].items
        if let index = items.index(named: item) { return (section, index) }
        let near: String? = Int(item) == nil ? Suggestion.nearest(to: item, among: items.placesByName.keys) : nil
        throw LayoutshotError(
            .noSuchItem, "section '\(name)' has no item '\(item)'",
            hint: near.map { "did you mean '\($0)'?" } ?? "items are counted from 0, and it has \(items.count)",
            span: span)
    }

    /// Takes new content. Templates may go on naming fields that only the old content had.
    package mutating func replaceSections(with new: [Section]) {
        let known: KnownFields = knownFields
        formerFields = known.ofItems.union(known.ofSections)
        sections = new
    }

    /// Gives the view another size, as it is held now, and keeps the safe area.
    package mutating func resize(to size: CGSize) {
        device.safeArea = device.safeArea(in: orientation)
        device.size = size
        orientation = .portrait
        asksForPortrait = false
    }
}
