import Foundation
import LayoutshotLayout

/// A scene's sections, as layouts and renderers ask about them: what each element shows, and what it is known by.
package struct SceneItems {
    package let itemCounts: [Int]
    let sections: [Section]

    package init(_ sections: [Section]) {
        self.sections = sections
        itemCounts = sections.map(\.items.count)
    }

    /// The fields that the element shows: its item's, or its section's.
    package func record(of element: LayoutElement) -> Record {
        guard let section = section(of: element) else { return Record() }
        return element.contentItem.map { section.items[$0] } ?? section.record
    }

    /// What the element is known by across updates. A badge goes by its cell.
    package func identity(of element: LayoutElement) -> ElementIdentity {
        let id: ElementID = element.id
        guard let section = section(of: element) else {
            return ElementIdentity(kind: id.kind, section: nil, item: ItemID(ordinal: id.item))
        }
        return ElementIdentity(
            kind: id.kind, section: sections.id(ofSection: id.section),
            item: element.contentItem.map(section.items.id) ?? ItemID(ordinal: id.item))
    }

    /// Whether the element's item is selected or highlighted.
    package func state(of element: LayoutElement, in selection: Selection) -> ElementState {
        guard element.contentItem != nil else { return ElementState() }
        var cell: ElementIdentity = identity(of: element)
        cell.kind = "cell"
        return selection.state(of: cell, record: record(of: element))
    }

    func content(of element: LayoutElement, state: ElementState) -> ElementContent {
        ElementContent(
            record: record(of: element), isItem: element.contentItem != nil, section: element.id.section,
            item: element.contentItem ?? element.id.item, state: state, identity: identity(of: element))
    }

    func section(of element: LayoutElement) -> Section? {
        sections.indices.contains(element.id.section) ? sections[element.id.section] : nil
    }
}

// The fields that layouts place items by, on the terms of `LayoutContent`.
extension SceneItems {
    package func numbers(_ field: String, inSection section: Int) throws -> ((Int) throws -> Double?)? {
        sections[section].items.column(field) { record, text in
            if let number = Scalar.number(text) ?? Scalar.ratio(text) { return Double(number) }
            throw LayoutshotError(
                .invalidValue, "the field '\(field)' is '\(text)', which is not a number",
                hint: "the layout of section \(section) places items by it", span: record.span, section: section)
        }
    }

    package func itemSizes(inSection section: Int) throws -> ((Int) throws -> CGSize?)? {
        sections[section].items.column("itemSize") { record, _ in record.itemSize }
    }
}

extension Items {
    /// A field's value by item index, read once for each record of the pattern; nil when no record has the field.
    fileprivate func column<Value>(_ field: String, read: @escaping (Record, String) throws -> Value?) -> (
        (Int) throws -> Value?
    )? {
        guard distinctRecords.contains(where: { $0[field] != nil }) else { return nil }
        func value(_ record: Record) throws -> Value? {
            try record[field].flatMap { $0.isEmpty ? nil : try read(record, $0) }
        }
        let values: [Result<Value?, any Error>] = pattern.map { record in Result { try value(record) } }
        return { index in
            switch run(at: index) {
            case .original(let range) where !values.isEmpty: try values[range.lowerBound % values.count].get()
            case .inserted(let record, _): try value(record)
            default: nil
            }
        }
    }
}
