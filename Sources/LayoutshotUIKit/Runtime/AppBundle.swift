import Foundation
import LayoutshotScene

/// Not for apps to name. What the build plugin knows of the app.
public struct _LinkedApp: Sendable {
    let module: String
    let resources: String
    let unlinked: String

    /// - Parameters:
    ///   - module: The name of the app's module.
    ///   - resources: The absolute path of the folder that stands for the app's bundle.
    ///   - unlinked: A line for each resource of the project that is not linked: its path and its names, between tabs.
    public init(module: String, resources: String, unlinked: String = "") {
        self.unlinked = unlinked
        self.module = module
        self.resources = resources
    }
}

/// Not for apps to call. The plugin's generated file replaces it, which takes effect when the program is loaded.
public dynamic func _linkedApp() -> _LinkedApp? { nil }

/// The app's asset catalogs, nibs, strings, fonts and data: one flat folder, as in a built app, but not compiled.
enum AppBundle {
    /// Stands in for the app's folder, in tests.
    @TaskLocal static var substitute: URL?

    /// Stands in for the list of the project's other files, in tests.
    @TaskLocal static var unlinkedSubstitute: String?

    /// Nil when no app is linked.
    static var folder: URL? {
        substitute ?? _linkedApp().map { URL(fileURLWithPath: $0.resources, isDirectory: true) }
    }

    /// The files or folders at the top that have one of `extensions`, by name, with their links resolved.
    static func urls(withExtensions extensions: Set<String>) -> [URL] {
        guard let folder, let names = try? FileManager.default.contentsOfDirectory(atPath: folder.path) else {
            return []
        }
        return names.sorted().map { folder.appendingPathComponent($0) }
            .filter { extensions.contains($0.pathExtension.lowercased()) }.map { $0.resolvingSymlinksInPath() }
    }

    /// The file of that name, such as `Cell.xib`, at the top, or in the scene's, the base or the English localization.
    static func url(named name: String) -> URL? {
        guard let folder else { return nil }
        let languages: [String] = LanguageTag.fallbacks(for: Host.current.locale) + ["Base", "en"]
        return ([name] + languages.map { "\($0).lproj/\(name)" }).lazy.map { folder.appendingPathComponent($0) }
            .first { FileManager.default.fileExists(atPath: $0.path) }?.resolvingSymlinksInPath()
    }

    /// Says which of the project's files has one of these, such as `Logo.imageset`, and how to link it. Nil if none has.
    static func linkHint(for names: [String]) -> String? {
        let lines: [[Substring]] = (unlinkedSubstitute ?? _linkedApp()?.unlinked ?? "").utf8.split(separator: 10).map {
            $0.split(separator: 9).map(Substring.init)
        }
        guard let path = lines.first(where: { $0.dropFirst().contains { names.contains(String($0)) } })?.first else {
            return nil
        }
        return
            "it is in a file that is not linked; add that with: layoutshot link '\(path.replacing("'", with: #"'\''"#))'"
    }

    /// A top-level class of the app's that is not private, by the name that a nib has for it.
    static func appClass(named name: String) -> AnyClass? {
        _linkedApp().flatMap { NSClassFromString("\($0.module).\(name)") }
    }
}
