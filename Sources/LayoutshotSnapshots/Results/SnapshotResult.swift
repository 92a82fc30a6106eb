import Foundation

/// The result of checking one snapshot.
public struct SnapshotResult: Codable, Hashable, Sendable {
    /// The outcomes, from the worst to the best.
    public enum Status: String, CaseIterable, Codable, Hashable, Sendable {
        /// It could not be checked: its scene has a mistake, or its reference is damaged.
        case error
        /// It differs from its reference.
        case failed
        /// It has no reference, and none was written.
        case missing
        /// It had no reference, so one was written. That fails once, so that somebody looks at it.
        case added
        /// A reference that its scene no longer produces.
        case obsolete
        /// Its reference was written, as the record mode asked.
        case recorded
        /// It differs only in ways that another machine's fonts and libraries explain.
        case skipped
        /// It matches its reference.
        case passed

        /// Whether a test with this outcome fails.
        public var isFailure: Bool { ![.recorded, .skipped, .passed].contains(self) }

        var rank: Int { Self.allCases.prefix { $0 != self }.count }
    }

    /// The checksums of a reference's two files; nil for one that does not exist.
    package struct Checksums: Codable, Hashable, Sendable {
        package var picture: String?
        package var frames: String?

        package init(picture: String?, frames: String?) {
            self.picture = picture
            self.frames = frames
        }
    }

    /// The reference that a snapshot had before its scene was renamed.
    package struct Former: Codable, Hashable, Sendable {
        package let name: String
        package let checksums: Checksums

        package init(name: String, checksums: Checksums) {
            self.name = name
            self.checksums = checksums
        }
    }

    /// The path of its reference inside the snapshots folder, without an extension: `inbox/iphone-16_top`.
    public package(set) var name: String
    /// The outcome.
    public package(set) var status: Status
    /// What differs or went wrong, one finding each.
    public package(set) var messages: [String]
    /// The scene or test file, and the place in it.
    package var file: String?
    package var line: Int?
    /// What the report folder holds for it.
    package var attachments: [ReportFile] = []
    package var expectedBoxes: [SnapshotBox]?
    package var actualBoxes: [SnapshotBox]?
    /// The reference as the run found it, and what `accept` would put in its place.
    package var reference: Checksums?
    package var candidate: Checksums?
    /// Why it failed, in words that others share if they failed for the same reason.
    package var cause: String?
    /// Every change that its details tell of, in such words.
    package var knownCauses: [String]?
    package var change: PictureChange?
    /// Of an animation.
    package var framesPerSecond: Int?
    package var former: Former?

    package init(name: String, status: Status, messages: [String] = [], file: String? = nil, line: Int? = nil) {
        self.name = name
        self.status = status
        self.messages = messages
        self.file = file
        self.line = line
    }
}

/// A file that a report folder can hold for a snapshot.
package enum ReportFile: String, CaseIterable, Codable, Sendable {
    case expected = "expected.png"
    case actual = "actual.png"
    case difference = "difference.png"
    case frames = "actual.txt"
    /// Only of an animation, for the page to play.
    case expectedFrames = "expected.txt"

    package static let pictures: [ReportFile] = [.expected, .actual, .difference]

    /// Inside the report folder.
    package func path(for name: String) -> String { FileNameLimit.fitting("files/\(name).\(rawValue)") }
}
