import LayoutshotLayout

/// The names that `{field}` may use in a scene.
package struct KnownFields: Sendable {
    /// What every element has without a record.
    static let automatic: Set<String> = ["section", "item", "number", "selected", "highlighted"]

    /// An overlay has no record.
    static let ofOverlays: KnownFields = {
        var none = KnownFields(sections: [], formerFields: [])
        none.isOfOverlays = true
        return none
    }()

    private var isOfOverlays: Bool = false
    package private(set) var ofItems: Set<String>
    package private(set) var ofSections: Set<String>
    /// Those that some record has as a map by language tag.
    let languageFields: Set<String>

    /// - Parameter formerFields: Fields that the content has at another time, as in an animation.
    package init(sections: [Section], formerFields: Set<String>) {
        ofItems = formerFields
        ofSections = formerFields
        for section in sections {
            ofSections.formUnion(section.record.fields.keys)
            for record in section.items.distinctRecords { ofItems.formUnion(record.fields.keys) }
        }
        let former = Record(Dictionary(uniqueKeysWithValues: formerFields.map { ($0, "") }))
        let itemMaps: Set<String> = Record.languageFields(among: ofItems) {
            [former] + sections.flatMap(\.items.distinctRecords)
        }
        let sectionMaps: Set<String> = Record.languageFields(among: ofSections) { [former] + sections.map(\.record) }
        languageFields = itemMaps.union(sectionMaps)
        ofItems.formUnion(itemMaps)
        ofSections.formUnion(sectionMaps)
    }

    /// What to say when no item, or no section, has the field `name`.
    func problem(with name: String, ofItem: Bool, isCondition: Bool, span: SourceSpan?) -> Diagnostic? {
        let known: Set<String> = ofItem ? ofItems : ofSections
        guard !known.contains(name), !Self.automatic.contains(name) else { return nil }
        guard !isOfOverlays else {
            return Diagnostic(
                isCondition ? .warning : .error, .unknownField, "an overlay has no field '\(name)'",
                hint: "it shows no item; hand its template the value with 'with: {\(name): …}'", span: span)
        }
        let message: String = "no \(ofItem ? "item" : "section") has the field '\(name)'"
        let elsewhere: String =
            ofItem
            ? "cells and badges see their item's fields, not their section's"
            : "headers, footers and decorations see their section's title and fields, not an item's"
        let hint: String? =
            (ofItem ? ofSections : ofItems).contains(name)
            ? elsewhere : Suggestion.hint(for: name, among: known.sorted() + ["section", "item", "number"])
        return Diagnostic(isCondition ? .warning : .error, .unknownField, message, hint: hint, span: span)
    }
}
