import Foundation

/// The references of scenes that are gone, among which a scene that has none may find its own under another name.
final class FormerReferences {
    /// A reference that a snapshot had before its scene was renamed.
    struct Match: Sendable {
        let name: String
        let reference: Reference
    }

    /// The share of their lines that two frames files must have in common.
    private static let likeness: Double = 0.5

    private let store: ReferenceStore
    /// By their last part, which a new name for the scene leaves alone.
    private let names: [String: [String]]
    private var lines: [String: (text: Set<Substring>, hasDetails: Bool)?] = [:]
    /// From the folder of a scene that was recognised to the one that it had.
    private var folders: [String: String] = [:]

    init(_ names: [String], in store: ReferenceStore) {
        self.store = store
        self.names = Dictionary(grouping: names, by: FilePaths.name(of:))
    }

    /// The likest reference of the same variant. Among equals, one from a file of the same name wins.
    func match(for name: String, frames: FramesFile, withPicture: Bool) throws -> Match? {
        let folder: String = FilePaths.folder(of: name)
        var bare: FramesFile = frames
        bare.details = nil
        let own: [Bool: Set<Substring>] = [true: Self.lines(of: frames), false: Self.lines(of: bare)]
        let scores: [(name: String, score: Double)] = names[FilePaths.name(of: name), default: []].compactMap {
            former in
            let place: String = FilePaths.folder(of: former)
            guard let old = lines(ofReference: former), let new = own[old.hasDetails] else { return nil }
            if let known = folders[folder] { return known == place ? (former, 1) : nil }
            let share: Double = 2 * Double(old.text.intersection(new).count) / Double(old.text.count + new.count)
            let bonus: Double = FilePaths.name(of: place) == FilePaths.name(of: folder) ? 0.001 : 0
            return share > Self.likeness ? (former, share + bonus) : nil
        }
        guard let best = scores.max(by: { $0.score < $1.score }) else { return nil }
        folders[folder] = FilePaths.folder(of: best.name)
        return Match(name: best.name, reference: try store.read(best.name, withPicture: withPicture))
    }

    /// Nil for a reference that this release cannot judge by.
    private func lines(ofReference name: String) -> (text: Set<Substring>, hasDetails: Bool)? {
        if let known = lines[name] { return known }
        let file: FramesFile? = try? store.read(name, withPicture: false).frames.map {
            try FramesFile(reference: $0, path: name)
        }
        let found: (text: Set<Substring>, hasDetails: Bool)? = file.flatMap {
            $0.origin.drawingRevision > Release.drawingRevision ? nil : (Self.lines(of: $0), $0.details != nil)
        }
        lines[name] = .some(found)
        return found
    }

    /// Without the lines that all scenes on one device have.
    private static func lines(of file: FramesFile) -> Set<Substring> {
        let usual: [String] = ["viewport ", "offset 0 ", "details", "end", "sections 1", "part ", "  page "]
        return Set(file.body.split(separator: "\n").filter { line in !usual.contains(where: line.hasPrefix) })
    }
}
