import Foundation

/// One element of a xib file.
struct NibElement: Sendable {
    let tag: String
    let line: Int
    var attributes: [String: String]
    var children: [NibElement] = []
    var text: String = ""

    /// The property of its parent that it is the value of.
    var key: String? { attributes["key"] }

    subscript(attribute: String) -> String? { attributes[attribute] }

    func child(key: String) -> NibElement? { children.first { $0.key == key } }

    /// The elements inside a list such as `<subviews>`.
    func list(_ tag: String) -> [NibElement] { children.filter { $0.tag == tag }.flatMap(\.children) }
}
