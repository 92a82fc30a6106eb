import Foundation
import LayoutshotLayout
import LayoutshotPixels

/// The report as one page: a list of the snapshots by cause, and one of them at a time beside it.
///
/// The page holds data, and its script makes the elements. No picture is decoded until it is shown.
package struct HTMLReport {
    /// How every report starts, so that no other page is ever replaced.
    package static let opening: String = "<!doctype html>\n<!-- Layoutshot report -->\n"
    /// A larger page is slow to open, so further pictures are linked.
    private static let byteLimit: Int = 32 << 20
    /// What the pictures of a run share. While they fit, nothing is lost.
    private static let sharedBytes: Int = 9 << 20

    let results: RunResults
    private let index: PageIndex
    private let read: @Sendable (SnapshotResult, ReportFile) throws -> Data?

    /// - Parameters:
    ///   - results: The run.
    ///   - acceptLine: For the command that the page offers.
    ///   - referenceFolders: Paths from the page, where it looks for the pictures of snapshots that passed.
    ///   - read: Gives a file of the report folder, or nil if it is lost.
    package init(
        _ results: RunResults, acceptLine: AcceptLine, referenceFolders: [String],
        read: @escaping @Sendable (SnapshotResult, ReportFile) throws -> Data?
    ) {
        self.results = results
        index = PageIndex(results, acceptLine: acceptLine, referenceFolders: referenceFolders)
        self.read = read
    }

    /// Hands over the page in pieces, so that only a few snapshots' pictures are in memory.
    ///
    /// - Parameters:
    ///   - embeds: Whether the pictures go into the page, or are all linked from it.
    ///   - jobs: The threads that pack pictures. The page does not depend on it.
    ///   - sink: Takes each piece.
    package func write(embeds: Bool, jobs: Int, to sink: @escaping (String) throws -> Void) throws {
        try sink(head)
        try sink(Self.element(id: "index", holding: index))
        let shown: [(number: Int, result: SnapshotResult)] = inOrderOfNeed
        let share: Int = Self.sharedBytes / max(1, 2 * shown.count)
        let pipeline = Pipeline(jobs: jobs)
        var room: Int = Self.byteLimit
        var written: Set<String> = []
        for (number, result) in shown where room > 0 && (embeds || result.attachments.contains(.expectedFrames)) {
            try pipeline.submit { [read] in
                try Self.pieces(of: result, number: number, share: embeds ? share : nil, read: read)
            } then: { pieces in
                guard room > 0 else { return }
                for piece in pieces where written.insert(piece.id).inserted {
                    room -= piece.html.utf8.count
                    try sink(piece.html)
                }
            }
        }
        try pipeline.finish()
        try sink(
            "<script>\n'use strict';\n\(Self.pictureScript)\(Self.playerScript)\(Self.stageScript)\(Self.listScript)</script>\n</html>\n"
        )
    }

    /// The snapshots that have files, numbered as the page lists them. Every group has its first before any its second.
    private var inOrderOfNeed: [(number: Int, result: SnapshotResult)] {
        results.groups.flatMap { $0.snapshots.enumerated() }.enumerated().filter { !$1.element.attachments.isEmpty }
            .sorted { $0.element.offset < $1.element.offset }.map { ($0, $1.element) }
    }

    /// A file that cannot be decoded is left to the browser, by its link.
    ///
    /// - Parameter share: The bytes for each picture; nil to leave them out.
    private static func pieces(
        of result: SnapshotResult, number: Int, share: Int?, read: (SnapshotResult, ReportFile) throws -> Data?
    ) throws -> [(id: String, html: String)] {
        var pieces: [(id: String, html: String)] = []
        if result.attachments.contains(.expectedFrames) {
            let outlines: [AnimationOutline] = try [ReportFile.expectedFrames, .frames].compactMap { file in
                try read(result, file).flatMap { try? FramesFile(reference: $0, path: result.name) }
                    .map(AnimationOutline.init)
            }
            let id: String = "animation-\(number)"
            if outlines.count == 2 { pieces.append((id, try element(id: id, holding: outlines))) }
        }
        guard let share else { return pieces }
        var files: [ReportFile: Data] = [:]
        for file in ReportFile.pictures where result.attachments.contains(file) { files[file] = try read(result, file) }
        guard files[.actual] != nil, let pictures = try? PagePictures(files, change: result.change, share: share) else {
            return pieces
        }
        for (id, url) in pictures.files.sorted(by: { $0.key < $1.key }) {
            pieces.append((id, "<script type=\"text/plain\" id=\"\(id)\">\(url)</script>\n"))
        }
        return pieces + [("pictures-\(number)", try element(id: "pictures-\(number)", holding: pictures))]
    }

    /// Without a `<`, no text in the JSON can end the element.
    private static func element(id: String, holding value: some Encodable) throws -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        let parts: [Data] = try encoder.encode(value).split(
            separator: UInt8(ascii: "<"), omittingEmptySubsequences: false)
        let json: String = parts.map { String(decoding: $0, as: UTF8.self) }.joined(separator: "\\u003c")
        return "<script type=\"application/json\" id=\"\(id)\">\(json)</script>\n"
    }
}
