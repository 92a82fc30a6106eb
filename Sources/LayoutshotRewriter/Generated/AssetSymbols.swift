/// The names that Xcode generates for an asset catalog's images and colours, such as `UIImage.playButton`.
package enum AssetSymbols {
    /// UIKit's own colours and images, which Xcode does not replace either.
    static let taken: Set<String> = [
        "black", "white", "gray", "darkGray", "lightGray", "red", "green", "blue", "cyan", "yellow", "magenta",
        "orange",
        "purple", "brown", "clear", "label", "secondaryLabel", "tertiaryLabel", "quaternaryLabel", "link", "separator",
        "opaqueSeparator", "placeholderText", "darkText", "lightText", "tintColor", "add", "remove", "actions",
        "checkmark", "strokedCheckmark", "init", "self",
    ]

    /// Declarations for the assets that the app's code may name.
    ///
    /// - Parameter sets: The catalogs' folders, each after its namespaces, such as `Player/play-button.imageset`.
    package static func code(for sets: [String], in module: AppModule) -> String {
        let used = Set<String>(
            (module.files + module.companions).flatMap { file in
                file.tokens.indices.lazy.filter { file[$0 - 1].text == "." }.map { file[$0].text }
            })
        var seen: Set<String> = []
        var lines: [String] = ["import UIKit"]
        for set in sets.sorted() {
            guard let dot = set.lastIndex(of: "."),
                let kind = [".imageset": "Image", ".symbolset": "Image", ".colorset": "Color"][String(set[dot...])]
            else { continue }
            let asset = String(set[..<dot])
            let path: [String] = asset.split(separator: "/").map(String.init)
            let name: String = symbol(for: path.last ?? "", kind: kind)
            let namespaces: [String] = path.dropLast().map(typeName)
            guard used.isSuperset(of: namespaces + [name]), !["init", "self"].contains(name),
                !module.declaresType("\(kind)Resource")
            else { continue }
            /// Declares a member once, unless the app has it already.
            func declare(_ member: String, in type: String, _ code: String) {
                let isOwn: Bool = module.extensions(of: type).contains { $0.members.contains { $0.name == member } }
                if !isOwn, seen.insert("\(type).\(member)").inserted { lines.append("extension \(type) { \(code) }") }
            }
            func add(to type: String, _ value: String) {
                let owner: String = namespaces.reduce(type) { outer, namespace in
                    declare(namespace, in: outer, "enum `\(namespace)` {}")
                    return "\(outer).`\(namespace)`"
                }
                declare(name, in: owner, "nonisolated static var `\(name)`: UIKit.\(type) { \(value) }")
            }
            let resource: String = ".init(name: \(literal(asset)), bundle: .main)"
            add(to: "\(kind)Resource", resource)
            if !namespaces.isEmpty || (!taken.contains(name) && !name.hasPrefix("system")) {
                add(to: "UI\(kind)", ".init(resource: \(resource))")
            }
        }
        return lines.joined(separator: "\n") + "\n"
    }

    /// A name in upper camel case.
    private static func typeName(for text: String) -> String {
        let words: [Substring] = text.split { !$0.isLetter && !$0.isNumber }
        return (words.first?.first?.isNumber == true ? "_" : "")
            + words.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
    }

    /// The asset's name in lower camel case, without a last word that repeats its kind.
    static func symbol(for asset: String, kind: String) -> String {
        var name: String = typeName(for: asset)
        if name.hasSuffix(kind), name != kind { name.removeLast(kind.count) }
        let capitals: Int = name.prefix(while: \.isUppercase).count
        let lowered: Int = capitals > 1 && name.dropFirst(capitals).first?.isLowercase == true ? capitals - 1 : capitals
        return name.prefix(lowered).lowercased() + name.dropFirst(lowered)
    }
}
