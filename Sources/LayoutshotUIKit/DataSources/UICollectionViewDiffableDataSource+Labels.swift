import Foundation
import LayoutshotLayout

/// A data source that knows its sections and items by identifiers.
@MainActor
protocol LabellingDataSource {
    /// A section as a reference remembers it, with labels for the items at `indexes`.
    func details(ofSection section: Int, labelling indexes: [Int]) -> ScreenDetails.Section?
}

extension UICollectionViewDiffableDataSource: LabellingDataSource {
    func details(ofSection section: Int, labelling indexes: [Int]) -> ScreenDetails.Section? {
        guard let identifier = sectionIdentifier(for: section) else { return nil }
        let items: [ItemIdentifierType] = current.items[section]
        var details = ScreenDetails.Section(id: IdentifierLabel.of(identifier)?.text, itemCount: items.count)
        for index in indexes where items.indices.contains(index) {
            guard let label = IdentifierLabel.of(items[index]) else { continue }
            details.labels[index] = label.text
            details.hasIDs = details.hasIDs || label.isID
        }
        return details
    }
}

/// What to call an app's identifier. A UUID is never used, since most are new in every run.
private struct IdentifierLabel {
    private static let idProperties: [String] = ["id", "identifier"]
    private static let titleProperties: [String] = ["title", "name"]

    let text: String
    var isID: Bool = true

    /// A string, a number or a case stands for itself. Anything else goes by one of the properties above.
    static func of(_ identifier: Any, depth: Int = 0) -> IdentifierLabel? {
        guard depth < 4 else { return nil }
        let value: Any =
            type(of: identifier) == AnyHashable.self ? (identifier as? AnyHashable)?.base ?? identifier : identifier
        let mirror = Mirror(reflecting: value)
        if mirror.displayStyle == .optional || (mirror.displayStyle == .enum && !mirror.children.isEmpty) {
            return mirror.children.first.flatMap { of($0.value, depth: depth + 1) }
        }
        if value is String || value is any BinaryInteger || mirror.displayStyle == .enum {
            let text = String(describing: value)
            return text.isEmpty || UUID(uuidString: text) != nil ? nil : IdentifierLabel(text: text)
        }
        for name in idProperties + titleProperties {
            guard let label = mirror.descendant(name).flatMap({ of($0, depth: depth + 1) }) else { continue }
            return IdentifierLabel(text: label.text, isID: label.isID && idProperties.contains(name))
        }
        return nil
    }
}
