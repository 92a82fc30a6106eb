import Foundation

extension NibElement {
    /// The element as it is installed for some size classes, with its variations worked in.
    ///
    /// - Parameters:
    ///   - conditions: Those that hold, such as `widthClass=compact`.
    ///   - excluded: Gains the ids of the subviews and constraints that are not installed.
    func resolved(for conditions: Set<Substring>, excluded: inout Set<String>) -> NibElement {
        var element: NibElement = self
        element.children = children.filter { $0.tag != "variation" }
        // The default comes first, and the most particular last.
        let variations: [(needs: [Substring], element: NibElement)] = children.filter { $0.tag == "variation" }
            .map { (($0.key ?? "").split(separator: "-").filter { $0 != "default" }, $0) }
        for (needs, variation) in variations.sorted(by: { $0.needs.count < $1.needs.count })
        where conditions.isSuperset(of: needs) {
            for (name, value) in variation.attributes where name != "key" { element.attributes[name] = value }
            for change in variation.list("mask") {
                guard let id = change["reference"] else { continue }
                if change.tag == "exclude" { excluded.insert(id) } else { excluded.remove(id) }
            }
            for value in variation.children where value.tag != "mask" {
                element.children.removeAll { $0.key != nil && $0.key == value.key }
                element.children.append(value)
            }
        }
        element.children = element.children.map { $0.resolved(for: conditions, excluded: &excluded) }
        return element
    }

    var hasVariations: Bool { children.contains { $0.tag == "variation" || $0.hasVariations } }
}
