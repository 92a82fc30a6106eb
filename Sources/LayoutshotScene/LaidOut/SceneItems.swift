import Foundation
import LayoutshotLayout

/// A scene's content as layout and drawing ask for it.
final class SceneItems {
    let scene: Scene
    let itemCounts: [Int]
    let setting: Resolver.Setting
    let measurements: MeasurementCache
    /// For each template, the fields that have been seen to matter to its size.
    var sizingFields: [TemplateChoice: [String]] = [:]
    var sizes: RecentValues<SizeKey, CGSize?> = .init(capacity: 100_000)
    /// For each axis, the sections in which a cell with a preferred length has been asked for it.
    var sectionsThatAsked: PerAxis<Set<Int>> = .init { _ in [] }

    init(scene: Scene, setting: Resolver.Setting, measurements: MeasurementCache) {
        self.scene = scene
        self.setting = setting
        self.measurements = measurements
        itemCounts = scene.sections.map(\.items.count)
    }

    func record(of element: LayoutElement) -> Record {
        guard let section = section(of: element) else { return Record() }
        return element.contentItem.map { section.items[$0] } ?? section.record
    }

    func identity(of element: LayoutElement) -> ElementIdentity {
        let id: ElementID = element.id
        guard let section = section(of: element) else {
            return ElementIdentity(kind: id.kind, section: nil, item: ItemID(ordinal: id.item))
        }
        return ElementIdentity(
            kind: id.kind, section: scene.id(ofSection: id.section),
            item: element.contentItem.map(section.items.id) ?? ItemID(ordinal: id.item))
    }

    func state(of element: LayoutElement, in selection: Selection) -> ElementState {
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

    func fitter(isSelfSizing: Bool = false) -> Fitter {
        Fitter(measurements: measurements, grid: PixelGrid(scale: setting.traits.scale), isSelfSizing: isSelfSizing)
    }

    func section(of element: LayoutElement) -> Section? {
        scene.sections.indices.contains(element.id.section) ? scene.sections[element.id.section] : nil
    }
}

extension SceneItems: LayoutContent {
    func numbers(_ field: String, inSection section: Int) throws -> ((Int) throws -> Double?)? {
        scene.sections[section].items.column(field) { record, text in
            if let number = Scalar.number(text) ?? Scalar.ratio(text) { return Double(number) }
            throw LayoutshotError(
                .invalidValue, "the field '\(field)' is '\(text)', which is not a number",
                hint: "the layout of section \(section) places items by it", span: record.span, section: section)
        }
    }

    func itemSizes(inSection section: Int) throws -> ((Int) throws -> CGSize?)? {
        scene.sections[section].items.column("itemSize") { record, _ in record.itemSize }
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
