import Foundation
import Layoutshot
import LayoutshotRewriter

extension UIKitPackage {
    /// What the linked files need that is not here.
    var warnings: [Diagnostic] {
        let refusals: [Diagnostic] = Refusal.Feature.allCases.compactMap { feature in
            let found: [Refusal] = module.refusals.filter { $0.feature == feature }
            guard !found.isEmpty else { return nil }
            return Diagnostic(
                .warning, .uikitSource,
                "code that uses \(feature.name) is left out, and a screen that runs it fails: "
                    + Self.list(found.map(\.evidence)), hint: feature.hint)
        }
        let modules: [String] = module.missingModules.map { "\($0.name) (\(FilePaths.name(of: $0.path)))" }
        let missing = Diagnostic(
            .warning, .uikitSource, "these modules are not here, so their imports are dropped: \(Self.list(modules))",
            hint: "link a module's sources too, or declare what the files use of it in StandIns.swift")
        let here: String = FileManager.default.currentDirectoryPath
        let unlinked = Diagnostic(
            .warning, .uikitSource,
            "the files seem to use these, which are not linked: "
                + Self.list(needs.map { "\($0.name) (\(Self.path(to: $0.path, from: here)))" }),
            hint: "name those files too, or add --needed to link them and all that they need; or write stand-ins")
        return refusals + (modules.isEmpty ? [] : [missing]) + (needs.isEmpty ? [] : [unlinked])
    }

    /// What was linked, left out and found, a line each.
    var summary: [String] {
        var lines: [String] = [
            "Linked \(Self.count(files.sources.count, "Swift file")) and \(Self.count(files.resources.count, "resource"))"
        ]
        for omission in AppFiles.Omission.allCases {
            guard let paths = files.omitted[omission] else { continue }
            lines.append("Left out \(omission.rawValue): \(Self.list(paths.map(FilePaths.name)))")
        }
        if isolation == .mainActor { lines.append("The main actor is the default isolation") }
        lines += skippedScreens.map {
            "Not shown: \($0.name) \($0.obstacle ?? ""); make it with --screen or in Scenes.swift"
        }
        guard !screens.isEmpty || !layouts.isEmpty else {
            return lines + ["Wrote \(folder)", "Name your screen or layout in \(scenesPath)"]
        }
        return lines + ["Wrote \(folder) for " + (screens + layouts).joined(separator: ", ")]
    }

    private static func count(_ number: Int, _ noun: String) -> String { "\(number) \(noun)\(number == 1 ? "" : "s")" }

    /// The first few, and how many more there are.
    private static func list(_ items: [String]) -> String {
        let shown: Int = 8
        return items.prefix(shown).joined(separator: ", ")
            + (items.count > shown ? " and \(items.count - shown) more" : "")
    }
}
