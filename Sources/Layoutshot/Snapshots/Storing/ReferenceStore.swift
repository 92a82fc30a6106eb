import Foundation
import LayoutshotPixels

/// The bytes of a reference's two files. Either may be absent.
struct Reference: Sendable {
    var picture: Data?
    var frames: Data?

    var checksums: SnapshotResult.Checksums {
        SnapshotResult.Checksums(
            picture: picture.map { Checksum(of: $0).description }, frames: frames.map(Self.checksum))
    }

    /// Git may give a text file other line endings on another machine.
    private static func checksum(ofText text: Data) -> String {
        Checksum(of: text.filter { $0 != UInt8(ascii: "\r") }).description
    }
}

/// The folder of references. A name, such as `inbox/iphone-16_top`, stands for a PNG and a text file in it.
package struct ReferenceStore: Sendable {
    package static let defaultScenesFolder: String = "Fixtures"

    package let path: String

    package init(_ path: String) {
        self.path = path
    }

    /// The path as `--snapshots` must give it; nil for the default.
    var namedPath: String? { path == SnapshotPolicy.defaultSnapshotsFolder ? nil : path }

    package func picturePath(_ name: String) -> String { FilePaths.join(path, name + ".png") }
    package func framesPath(_ name: String) -> String { FilePaths.join(path, name + ".txt") }

    func read(_ name: String, withPicture: Bool) throws -> Reference {
        try StoredFile.lock(FilePaths.folder(of: framesPath(name))) { try readUnlocked(name, withPicture: withPicture) }
    }

    /// Both files are on the disk before either takes its place, and two writers never mix their halves.
    ///
    /// - Parameters:
    ///   - new: A half that is nil, or is there already, is not touched.
    ///   - name: The reference.
    ///   - check: Sees what is about to be replaced, and throws to keep it.
    func write(_ new: Reference, as name: String, check: (Reference) throws -> Void = { _ in }) throws {
        func prepare(_ bytes: Data?, at path: String) throws -> OutputFile? {
            guard let bytes else { return nil }
            let file = try OutputFile(path)
            try file.write(bytes)
            return file
        }
        let frames: OutputFile? = try prepare(new.frames, at: framesPath(name))
        let picture: OutputFile? = try prepare(new.picture, at: picturePath(name))
        try StoredFile.lock(FilePaths.folder(of: framesPath(name))) {
            let old: Reference = try readUnlocked(name, withPicture: picture != nil)
            try check(old)
            // The frames go first, since they say whose reference it is.
            if old.frames != new.frames { try frames?.commit() }
            if old.picture != new.picture { try picture?.commit() }
        }
    }

    private func readUnlocked(_ name: String, withPicture: Bool) throws -> Reference {
        Reference(
            picture: withPicture ? try StoredFile.read(picturePath(name)) : nil,
            frames: try StoredFile.read(framesPath(name)))
    }

    /// The subfolder for a scene file: its path without the extension or a leading `Fixtures`. The path starts beside
    /// this folder, so that it is the same from any working directory; for a scene elsewhere, it starts from that.
    func folder(forScene scene: String) -> String {
        let place: String = FilePaths.folder(of: scene)
        let starts: [String] = [FilePaths.folder(of: FilePaths.resolve(path)), "."]
        var parts: [String] =
            starts.lazy.compactMap { FilePaths.parts(of: place, inside: $0) }.first
            ?? route(to: place).filter { $0 != ".." }
        if parts.first == Self.defaultScenesFolder { parts.removeFirst() }
        return (parts + [FilePaths.stem(of: scene)]).map(FilePaths.safeName).joined(separator: "/")
    }

    /// What a reference says of the scene file that it came from.
    func source(forScene scene: String) -> Origin.Source {
        .scene((route(to: FilePaths.folder(of: scene)) + [FilePaths.name(of: scene)]).joined(separator: "/"))
    }

    private func route(to folder: String) -> [String] { FilePaths.route(from: path, to: folder) }
}
