/// The names that Xcode generates for an asset catalog's images and colours, such as `UIImage.playButton`.
package enum AssetSymbols {
    /// UIKit's own colours and images, which Xcode does not replace either.
    private static let taken: Set<String> = [
        "black", "white", "gray", "darkGray", "lightGray", "red", "green", "blue", "cyan", "yellow", "magenta",
        "orange",
        "purple", "brown", "clear", "label", "secondaryLabel", "tertiaryLabel", "quaternaryLabel", "link", "separator",
        "opaqueSeparator", "placeholderText", "darkText", "lightText", "tintColor", "add", "remove", "actions",
        "checkmark", "strokedCheckmark", "init", "self",
    ]

    /// Declarations for the assets that the app's code may name.
    ///
    /// - Parameter sets: The names of the catalogs' folders, such as `play-button.imageset`.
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
            let name: String = symbol(for: asset, kind: kind)
            guard used.contains(name), !["init", "self"].contains(name), seen.insert(kind + name).inserted else {
                continue
            }
            func add(to type: String, _ value: String) {
                guard !module.extensions(of: type).contains(where: { $0.members.contains { $0.name == name } }) else {
                    return
                }
                lines.append("extension \(type) { nonisolated static var `\(name)`: \(type) { \(value) } }")
            }
            let resource: String = "\(kind)Resource(name: \(literal(asset)), bundle: .main)"
            guard !module.declaresType("\(kind)Resource") else { continue }
            add(to: "\(kind)Resource", resource)
            if !taken.contains(name), !name.hasPrefix("system") {
                add(to: "UI\(kind)", "UI\(kind)(resource: \(resource))")
            }
        }
        return lines.joined(separator: "\n") + "\n"
    }

    /// The asset's name in lower camel case, without a last word that repeats its kind.
    static func symbol(for asset: String, kind: String) -> String {
        let words: [Substring] = asset.split { !$0.isLetter && !$0.isNumber }
        var name: String = words.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
        if name.hasSuffix(kind), name != kind { name.removeLast(kind.count) }
        let capitals: Int = name.prefix(while: \.isUppercase).count
        let lowered: Int = capitals > 1 && name.dropFirst(capitals).first?.isLowercase == true ? capitals - 1 : capitals
        return (name.first?.isNumber == true ? "_" : "") + name.prefix(lowered).lowercased() + name.dropFirst(lowered)
    }
}
