import Foundation
import Layoutshot

/// Whether an app is built with the main actor as its default isolation, as Xcode 26 sets up new ones.
enum DefaultIsolation: String, CaseIterable {
    case mainActor = "main-actor"
    case nonisolated

    /// What the nearest Xcode project or package manifest at or above `path` says.
    init(around path: String) {
        let folders = sequence(first: FilePaths.resolve(path)) { $0 == "/" ? nil : FilePaths.folder(of: $0) }
        let settings: [String] = folders.lazy.map(Self.settingsFiles).first { !$0.isEmpty } ?? []
        let isSet: Bool = settings.contains { file in
            let text = String(decoding: FileManager.default.contents(atPath: file) ?? Data(), as: UTF8.self)
            return ["SWIFT_DEFAULT_ACTOR_ISOLATION = MainActor", ".defaultIsolation(MainActor"].contains {
                text.contains($0)
            }
        }
        self = isSet ? .mainActor : .nonisolated
    }

    private static func settingsFiles(in folder: String) -> [String] {
        ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).compactMap { name in
            if name.hasSuffix(".xcodeproj") { return FilePaths.join(folder, name + "/project.pbxproj") }
            return name == "Package.swift" ? FilePaths.join(folder, name) : nil
        }.filter { FileStatus($0)?.kind == .file }
    }
}
