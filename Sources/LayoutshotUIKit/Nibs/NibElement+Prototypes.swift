import Foundation
import LayoutshotLayout

extension NibElement {
    private static let prototypeTags: Set<String> = [
        "collectionViewCell", "collectionViewListCell", "collectionReusableView",
    ]

    /// The document of a nib that holds one of this storyboard's prototypes, and nothing else.
    ///
    /// - Parameter name: Its reuse identifier, class or object ID.
    func isolating(prototype name: String, file: String) throws -> NibElement {
        let all: [NibElement] = prototypes
        let found: [NibElement] = all.filter { [$0["reuseIdentifier"], $0["customClass"], $0["id"]].contains(name) }
        guard let prototype = found.first else {
            let names: [String] = all.flatMap { [$0["reuseIdentifier"], $0["customClass"]] }.compactMap { $0 }
            throw LayoutshotError(
                .invalidNib, "\(file) has no prototype '\(name)'",
                hint: Suggestion.hint(for: name, among: Set(names).sorted()) ?? "it has no collection view cells")
        }
        guard found.count == 1 else {
            let choices: [String] = found.map {
                "'\($0["id"] ?? "")' (\($0["customClass"] ?? $0.tag), line \($0.line))"
            }
            throw LayoutshotError(
                .invalidNib, "\(found.count) prototypes are called '\(name)'",
                hint: "name one by its object ID: \(choices.joined(separator: ", "))",
                span: SourceSpan(file: file, line: prototype.line, column: 1))
        }
        var document: NibElement = self
        document.children =
            children.filter { $0.tag == "resources" }
            + [NibElement(tag: "objects", line: line, attributes: [:], children: [prototype.asTopLevel])]
        return document
    }

    private var prototypes: [NibElement] {
        children.flatMap { (Self.prototypeTags.contains($0.tag) ? [$0] : []) + $0.prototypes }
    }

    private var asTopLevel: NibElement {
        var element: NibElement = self
        element.attributes["key"] = nil
        return element
    }
}
