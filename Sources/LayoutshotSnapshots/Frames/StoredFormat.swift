import Foundation
import LayoutshotLayout

/// The rule for the version of every file that snapshots store.
package enum StoredFormat {
    static func require(_ version: Int, upTo known: Int, in path: String) throws {
        guard version > 0 else {
            throw LayoutshotError(
                .damagedReference, "'\(path)' has no version", hint: "restore it, or write it again")
        }
        guard version > known else { return }
        throw LayoutshotError(
            .newerFormat,
            "'\(path)' is in version \(version) of its format, and this Layoutshot reads up to version \(known)",
            hint: "update Layoutshot")
    }
}

extension StoredFormat {
    private struct Versioned: Decodable {
        let version: Int
    }

    /// Reads JSON, looking at its `version` before anything else.
    static func decode<Value: Decodable>(_ file: Data, upTo known: Int, as subject: String, path: String) throws
        -> Value
    {
        do {
            try require(JSONDecoder().decode(Versioned.self, from: file).version, upTo: known, in: path)
            return try JSONDecoder().decode(Value.self, from: file)
        } catch is DecodingError {
            throw LayoutshotError(
                .unreadableFile, "'\(path)' does not hold \(subject) as Layoutshot writes them",
                hint: "write it again")
        }
    }
}
