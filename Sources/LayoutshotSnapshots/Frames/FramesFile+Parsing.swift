import Foundation
import LayoutshotLayout

extension FramesFile {
    /// Reads a reference's frames.
    ///
    /// - Parameter path: What errors call the file.
    package init(reference file: Data, path: String) throws {
        var lines: ArraySlice<Words> = try Self.linesAfterSignature(file, path: path)
        self.init(origin: try Origin(takingFrom: &lines), screens: [])
        var reader = ScreenReader()
        var elementCount: Int = 0
        while var line = lines.popFirst() {
            let hasDetails: Bool = line.skip(ScreenDetails.heading)
            let isEnd: Bool = hasDetails || line.skip("end")
            guard isEnd || line.skip("frame") else {
                try reader.read(&line)
                continue
            }
            if isEnd || isAnimation { screens.append(try reader.screen(endingAt: line)) }
            elementCount += screens.last?.elements.count ?? 0
            guard elementCount <= Self.elementLimit else {
                throw line.damage("its frames hold over 20 million elements")
            }
            if hasDetails { details = try Self.details(takingFrom: &lines, after: line) }
            if isEnd, let extra = lines.first { throw extra.unexpected(extra.next ?? "") }
            if isEnd { return }
            guard try line.integer() == screens.count else { throw line.damage("a frame is out of order") }
            isAnimation = true
        }
        throw Words(Substring().utf8, file: path, number: 1).damage("it is cut short")
    }

    /// Takes the line `end` too.
    private static func details(takingFrom lines: inout ArraySlice<Words>, after heading: Words) throws
        -> ScreenDetails
    {
        var reader = DetailsReader()
        while var line = lines.popFirst() {
            if line.indent == 0, line.skip("end") { return reader.details }
            try reader.read(&line)
        }
        throw heading.damage("it is cut short")
    }

    /// Over all frames of an animation.
    package static let elementLimit: Int = 20_000_000

    /// Whether the file claims to be a reference's frames, of any version.
    package static func isReference(_ file: Data) -> Bool { file.starts(with: signature.utf8) }

    /// Reads only where a reference came from.
    package static func origin(of file: Data, path: String) throws -> Origin {
        var lines: ArraySlice<Words> = try linesAfterSignature(file.prefix(1 << 16), path: path)
        return try Origin(takingFrom: &lines)
    }

    private static func linesAfterSignature(_ file: Data, path: String) throws -> ArraySlice<Words> {
        guard isReference(file) else {
            let isPointer: Bool = file.starts(with: "version https://git-lfs".utf8)
            throw LayoutshotError(
                .damagedReference,
                "'\(path)' is \(isPointer ? "a Git LFS pointer, " : file.isEmpty ? "empty, " : "")not a frames file",
                hint: isPointer ? "run `git lfs pull`" : "restore it, or record it again")
        }
        var lines: [Words] = Words.lines(
            of: String(decoding: file.dropFirst(signature.utf8.count), as: UTF8.self), file: path)
        try StoredFormat.require(lines.isEmpty ? 0 : lines[0].integer(), upTo: version, in: path)
        return lines.dropFirst()
    }
}

extension Origin {
    fileprivate init(takingFrom lines: inout ArraySlice<Words>) throws {
        self.init()
        while var line = lines.first {
            let word: String = try line.word()
            if let kind = Dependency.Kind(rawValue: word) {
                dependencies.append(Dependency(kind, name: try line.text(), version: try line.text()))
            } else if word == "scene" || word == "swift" {
                source = word == "scene" ? .scene(try line.text()) : .swift(try line.text())
            } else {
                return
            }
            lines.removeFirst()
        }
    }
}
