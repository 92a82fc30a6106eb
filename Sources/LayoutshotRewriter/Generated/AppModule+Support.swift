extension AppModule {
    /// The file that joins the copies. It ties the clock, randomness, locale and bundle to the scene.
    ///
    /// - Parameters:
    ///   - resources: The folder that stands for the app's bundle; nil for a package that the app depends on.
    ///   - unlinked: The project's other catalogs, nibs and images, each with the names that it has.
    package func supportFile(module name: String, resources: String?, unlinked: [String: [String]] = [:]) -> String {
        var lines: [String] = ["// Written by Layoutshot's build plugin.", "import Foundation", "import UIKit", ""]
        if isOnDarwin { lines.append("@_exported import LayoutshotCoreGraphics") }
        if let resources {
            // One string compiles at once, where a dictionary of thousands would not.
            let places: String = unlinked.map { ([$0] + $1.sorted()).joined(separator: "\t") }.sorted().joined(
                separator: "\n")
            lines.append(
                """
                @_dynamicReplacement(for: _linkedApp()) nonisolated func _thisApp() -> _LinkedApp? {
                    _LinkedApp(module: \(literal(name)), resources: \(literal(resources)), unlinked: \(literal(places)))
                }
                """)
        }
        let members: [String] = NibMemberRule(module: self).references
        if !members.isEmpty {
            // The call reaches the list of the module before, as the package's manifest turns on chaining.
            lines.append(
                """
                @_dynamicReplacement(for: _nibMembers()) @MainActor func _ownNibMembers() -> [_NibMember] {
                    [\(members.joined(separator: ", "))] + _nibMembers()
                }
                """)
        }
        let responds = Shadow(
            "Foundation.NSObjectProtocol", "responds(to:)",
            "func responds(to selector: _Selector!) -> Bool { _responds(self, to: selector, methods: \(methodTable)) }")
        for shadow in Shadow.all + [responds] where !declares(shadow) {
            // A public function's default argument may use it.
            let code: String = "@usableFromInline nonisolated \(shadow.code)"
            lines.append(shadow.type.map { "extension \($0) { \(code) }" } ?? code)
        }
        return (lines + refusedTypes).joined(separator: "\n") + "\n"
    }

    private func declares(_ shadow: Shadow) -> Bool {
        let type: Substring? = shadow.type?.prefix { $0 != " " }.split(separator: ".").last
        return declarationsByName[String(shadow.name.prefix { $0 != "(" }), default: []].contains {
            $0.parent?.name.split(separator: ".").last == type && $0.parent?.keyword ?? "extension" == "extension"
                && $0.fullName == shadow.name
        }
    }

    /// So that naming a type that was left out, in a scene, is an error that says why.
    private var refusedTypes: [String] {
        var seen: Set<String> = []
        return files.flatMap(\.declarations).compactMap { type in
            guard let refusal = type.refusal, type.isType, type.keyword != "extension", !type.isPrivate,
                declarationsByName[type.name]?.allSatisfy({ $0.isRefused || $0.parent != nil }) == true,
                seen.insert(type.name).inserted
            else { return nil }
            let message: String = "it \(refusal.reason); \(refusal.feature.hint)"
            return "@available(*, unavailable, message: \(literal(message))) class \(type.name) {}"
        }
    }

    /// Each class's methods that `responds(to:)` may be asked about, as a dictionary literal.
    private var methodTable: String {
        let asking: [SourceFile] = files.filter { $0.tokens.contains { $0.text == "responds" } }
        let words = Set<String>(asking.flatMap { $0.tokens.lazy.filter { $0.kind == .word }.map(\.text) })
        var table: [String: [String]] = [:]
        for method in declarations where method.keyword == "func" && words.contains(method.name) && !method.isRefused {
            if let owner = owner(of: method) { table[owner.name, default: []].append(method.fullName) }
        }
        let entries: [String] = table.sorted { $0.key < $1.key }.map { "\(literal($0)): \($1)" }
        return "[\(entries.isEmpty ? ":" : entries.joined(separator: ", "))]"
    }
}
