import Foundation
import Layoutshot
import LayoutshotRewriter

extension UIKitPackage {
    /// What was linked, left out and found, a line each.
    var summary: [String] {
        let files: AppFiles = app.files
        var lines: [String] = [
            "Linked \(Self.count(files.sources.count, "Swift file")) and \(Self.count(files.resources.count, "resource"))"
        ]
        for omission in AppFiles.Omission.allCases {
            guard let paths = files.omitted[omission] else { continue }
            lines.append("Left out \(omission.rawValue): \(paths.map(FilePaths.name).shortList)")
        }
        if !modules.isEmpty { lines.append("Added the modules \(modules.map(\.name).shortList)") }
        if isolation == .mainActor { lines.append("The main actor is the default isolation") }
        lines += skippedScreens.map {
            "Not shown: \($0.name) \($0.obstacle ?? ""); make it with --screen or in Scenes.swift"
        }
        let command: String = "cd \(Shell.quote(folder)) && swift run preview"
        guard !screens.isEmpty || !layouts.isEmpty else {
            return lines + ["Wrote \(folder)", "Name your screen or layout in \(scenesPath)", "Then: \(command)"]
        }
        return lines + ["Wrote \(folder) for " + (screens + layouts).joined(separator: ", "), "Next: \(command)"]
    }

    private static func count(_ number: Int, _ noun: String) -> String { "\(number) \(noun)\(number == 1 ? "" : "s")" }
}
