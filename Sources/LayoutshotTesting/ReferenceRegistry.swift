import Layoutshot
import Synchronization

/// Catches two assertions that would fight over one reference. Tests know nothing of each other, so this is shared.
enum ReferenceRegistry {
    private static let contents: Mutex<[String: Int]> = .init([:])

    /// Throws if something else has been checked against the reference at `path` in this process.
    static func claim(_ path: String, content: Int) throws {
        let first: Int = contents.withLock { contents in
            let key: String = FilePaths.caseless(path)
            if let known = contents[key] { return known }
            contents[key] = content
            return content
        }
        guard first != content else { return }
        throw LayoutshotError(
            .snapshotCollision, "two different snapshots would share the reference '\(path)'",
            hint: "give each assertion, and each case of a parameterised test, its own 'named:'")
    }
}
