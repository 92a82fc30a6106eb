import Foundation
import LayoutshotLayout
import Synchronization

/// The named images and colours of the app: those of its asset catalogs, and its loose image files.
final class AppAssets: Sendable {
    private static let byBundle: Mutex<[String: AppAssets]> = .init([:])
    /// How deep folders are followed.
    private static let depthLimit: Int = 12

    private let root: URL?
    /// The folder of each set, by its name with its ending, such as `Brand/Logo.imageset`.
    private let sets: [String: URL]
    private let contents: Mutex<[URL: Result<AssetContents, AssetContents.Failure>]> = .init([:])
    private let colors: Mutex<[String: UIColor]> = .init([:])

    /// The catalogs are listed once in a process. The app has one bundle here, whichever its code names.
    static var current: AppAssets {
        let root: URL? = AppBundle.folder
        return byBundle.withLock { known in
            let assets: AppAssets = known[root?.path ?? ""] ?? AppAssets(root: root)
            known[root?.path ?? ""] = assets
            return assets
        }
    }

    private init(root: URL?) {
        self.root = root
        var sets: [String: URL] = [:]
        var visited: Set<String> = []
        func visit(_ folder: URL, namespace: String, depth: Int) {
            guard depth <= Self.depthLimit, visited.insert(folder.resolvingSymlinksInPath().path).inserted else {
                return
            }
            for name in ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []).sorted() {
                let child: URL = folder.appendingPathComponent(name)
                if ["imageset", "colorset", "symbolset"].contains(child.pathExtension) {
                    sets[namespace + name] = sets[namespace + name] ?? child
                } else if child.pathExtension != "json" {
                    let isNamed: Bool = (try? AssetContents.read(in: child))?.properties?.providesNamespace == true
                    visit(child, namespace: isNamed ? namespace + name + "/" : namespace, depth: depth + 1)
                }
            }
        }
        for catalog in AppBundle.urls(withExtensions: ["xcassets"]) { visit(catalog, namespace: "", depth: 0) }
        self.sets = sets
    }

    /// A placeholder if there is none.
    func image(named name: String) -> ImageRecipe.Source {
        existingImage(named: name)
            ?? .missing(reason: "there is no image '\(name)'", hint: hint(for: name, ending: ".imageset"))
    }

    /// Nil, with a warning, if there is none.
    func imageOrWarning(named name: String) -> ImageRecipe.Source? {
        if let source = existingImage(named: name) { return source }
        Host.current.warn(
            .missingAsset, "there is no image '\(name)', so UIImage(named:) is nil",
            hint: hint(for: name, ending: ".imageset"))
        return nil
    }

    /// A set that a phone could show, and Layoutshot cannot, is a placeholder.
    private func existingImage(named name: String) -> ImageRecipe.Source? {
        let hasEnding: Bool = [".png", ".jpg", ".jpeg", ".pdf"].contains { name.lowercased().hasSuffix($0) }
        let stem: String = hasEnding ? String(name[..<(name.lastIndex(of: ".") ?? name.endIndex)]) : name
        if let folder = sets[name + ".imageset"] ?? sets[stem + ".imageset"] {
            do {
                return .files(ImageSet(name: name, folder: folder, contents: try read(folder)))
            } catch {
                return .missing(reason: error.reason, hint: "open the catalog in Xcode and mend the image '\(name)'")
            }
        }
        for fileName in [name, name + ".png"] {
            guard fileName.contains("."), let root, let set = ImageSet(file: root.appendingPathComponent(fileName))
            else { continue }
            return .files(set)
        }
        guard sets[name + ".symbolset"] == nil else {
            return .missing(
                reason: "the image '\(name)' is a custom symbol, which is not read",
                hint: "link a catalog that has an image set of that name")
        }
        return nil
    }

    /// Nil when there is no such set, or it is empty. A slot that cannot be used is grey, with a warning.
    func color(named name: String) -> UIColor? {
        guard let folder = sets[name + ".colorset"] else { return nil }
        if let known = colors.withLock({ $0[name] }) { return known }
        let entries: [AssetContents.Entry]
        do {
            entries = try read(folder).colors ?? []
        } catch {
            return Self.standIn(because: error.reason, hint: "open the catalog in Xcode and mend the colour '\(name)'")
        }
        let slots: [(conditions: AssetConditions, color: UIColor?)] = entries.compactMap { entry in
            entry.color.flatMap { color in AssetConditions(entry).map { ($0, color.color) } }
        }
        // Xcode's template holds an accent colour with no value.
        guard !slots.isEmpty else { return nil }
        let color = UIColor(dynamicProvider: { collection in
            AssetConditions.best(of: slots, for: collection.traits, by: \.conditions).first?.color
                ?? Self.standIn(
                    because: "the colour '\(name)' has no value that can be used on this device",
                    hint: "give it a universal value in sRGB, Display P3 or grey")
        })
        colors.withLock { $0[name] = color }
        return color
    }

    /// The app's tint, under the name that Xcode gives it.
    var accentColor: UIColor? { color(named: "AccentColor") }

    /// The named colour, or else grey with a warning.
    func colorOrStandIn(named name: String) -> UIColor { color(named: name, otherwise: "it is grey") ?? .systemGray }

    /// Nil if there is none, with a warning that ends in `outcome`.
    func color(named name: String, otherwise outcome: String) -> UIColor? {
        if let color = color(named: name) { return color }
        let isEmpty: Bool = sets[name + ".colorset"] != nil
        Host.current.warn(
            .missingAsset,
            (isEmpty ? "the colour '\(name)' has no value" : "there is no colour '\(name)'") + ", so \(outcome)",
            hint: isEmpty ? "give it one in Xcode" : hint(for: name, ending: ".colorset"))
        return nil
    }

    private static func standIn(because reason: String, hint: String) -> UIColor {
        Host.current.warn(.missingAsset, "\(reason), so it is grey", hint: hint)
        return .systemGray
    }

    private func read(_ folder: URL) throws(AssetContents.Failure) -> AssetContents {
        let result: Result<AssetContents, AssetContents.Failure> = contents.withLock { known in
            let result =
                known[folder] ?? Result { () throws(AssetContents.Failure) in try AssetContents.read(in: folder) }
            known[folder] = result
            return result
        }
        return try result.get()
    }

    private func hint(for name: String, ending: String) -> String {
        let names: [String] = sets.keys.filter { $0.hasSuffix(ending) }.map { String($0.dropLast(ending.count)) }
            .sorted()
        let near: String? = names.first { $0.hasSuffix("/" + name) } ?? Suggestion.nearest(to: name, among: names)
        let stem = String(name.split(separator: "/").last ?? "")
        let files: [String] = ending == ".imageset" ? ["", ".png", "@2x.png", "@3x.png"].map { stem + $0 } : []
        return AppBundle.linkHint(for: [stem + ending] + files) ?? near.map { "did you mean '\($0)'?" }
            ?? "add the catalog that holds it with 'layoutshot link'"
    }
}
