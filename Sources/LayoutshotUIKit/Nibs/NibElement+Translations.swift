import Foundation

extension NibElement {
    /// The element with its texts replaced from a nib's strings table, whose keys are such as `a1B-2c-3D4.text`.
    func translated(by strings: [String: String]) -> NibElement {
        var element: NibElement = self
        element.children = children.map { $0.translated(by: strings) }
        guard let id = self["id"] else { return element }
        for name in ["text", "placeholder"] { element.set(name, to: strings["\(id).\(name)"]) }
        for index in element.children.indices { element.children[index].translate(asPartOf: id, by: strings) }
        return element
    }

    private mutating func translate(asPartOf id: String, by strings: [String: String]) {
        switch tag {
        case "state": set("title", to: strings["\(id).\(key ?? "")Title"])
        case "buttonConfiguration":
            for name in ["title", "subtitle"] { set(name, to: strings["\(id).configuration.\(name)"]) }
        case "segments":
            for index in children.indices { children[index].set("title", to: strings["\(id).segmentTitles[\(index)]"]) }
        case "accessibility": set("label", to: strings["\(id).accessibilityLabel"])
        default: break
        }
    }

    /// Xcode saves a long text as a child, and a short one as an attribute.
    private mutating func set(_ name: String, to text: String?) {
        guard let text else { return }
        children.removeAll { $0.key == name }
        attributes[name] = text
    }
}
