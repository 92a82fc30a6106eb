import Foundation

/// A view, or a node of a template, as it is in two versions of one element.
package struct ViewChange: Sendable {
    /// A property that has another value, in words.
    package struct Property: Hashable, Sendable {
        package let name: String
        package let old: String
        package let new: String
    }

    /// Nil for a view that is new.
    package let old: ViewRecord?
    /// Nil for a view that is gone.
    package let new: ViewRecord?
    /// What to call it without its text: `` `priceLabel` ``, or `the UILabel`. A name that repeats has its holder's too.
    package let label: String
    /// The nearest view around it that is in both versions, by its place among the pairs.
    package let parent: Int?

    /// What to call it: its label, with its text if it has no name.
    package var subject: String {
        guard let view = new ?? old, !view.isNamed, let text = view.text, !text.isEmpty else { return label }
        return "\(label) \(text.quoted(limit: 24))"
    }

    /// What differs besides its frame, the text first. For a view that was hidden or shown, that is all.
    package var properties: [Property] {
        guard let old, let new, !(old.isHidden && new.isHidden) else { return [] }
        guard old.isHidden == new.isHidden else {
            return [Property(name: "isHidden", old: "\(old.isHidden)", new: "\(new.isHidden)")]
        }
        var found: [Property] = []
        if !(old.text ?? "").utf8.elementsEqual((new.text ?? "").utf8) {
            let texts: (old: String, new: String) = String.quoted(changing: old.text ?? "", to: new.text ?? "")
            found.append(Property(name: "text", old: texts.old, new: texts.new))
        }
        if old.className != new.className {
            found.append(Property(name: "class", old: old.className, new: new.className))
        }
        for name in Set(old.properties.keys).union(new.properties.keys).sorted()
        where old.properties[name] != new.properties[name] {
            let usual: String = Self.defaultValue(of: name)
            found.append(Property(name: name, old: old.properties[name] ?? usual, new: new.properties[name] ?? usual))
        }
        return found
    }

    /// The views that came, went, or have another frame or property.
    package static func between(_ old: [ViewRecord], _ new: [ViewRecord]) -> [ViewChange] {
        pairs(old, new).filter { $0.old?.frame != $0.new?.frame || !$0.properties.isEmpty }
    }

    /// What a property is when a record leaves it out.
    private static func defaultValue(of name: String) -> String {
        switch name {
        case "alpha", "opacity", "numberOfLines", "lines": "1"
        case "isEnabled": "true"
        case "spacing", "padding", "rotation", "cornerRadius", "layer.cornerRadius", "layer.borderWidth": "0"
        case "clipsToBounds", "clip", "selected", "highlighted": "false"
        default: name.hasPrefix("is") ? "false" : "none"
        }
    }
}
