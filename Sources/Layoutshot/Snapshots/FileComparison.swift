import Foundation
import LayoutshotPixels

/// How two pictures, or two files of frames, differ.
package struct FileComparison {
    package let passes: Bool
    /// The differences in words.
    package let lines: [String]

    /// - Parameters:
    ///   - expected: The path of one file.
    ///   - actual: The path of the other.
    ///   - tolerance: For pictures.
    ///   - output: Where to write the difference: a PNG for pictures, and the lines for frames.
    package init(expected: String, actual: String, tolerance: SnapshotTolerance, output: String?) throws {
        let paths: [String] = [expected, actual]
        let files: [Data] = try paths.map {
            try StoredFile.require($0, hint: "name two pictures, or two files of frames")
        }
        let frames: [FramesFile] = try zip(files, paths).compactMap { try FramesFile(anyFormat: $0, path: $1) }
        if let output { try OutputCheck.verify([output], inputs: paths) }
        guard frames.count != 1 else {
            throw LayoutshotError(
                .usage, "only one of '\(expected)' and '\(actual)' holds frames",
                hint: "name two pictures, or two files of frames")
        }
        if frames.isEmpty {
            try Self.require(
                output.map { OutputFile.isStream($0) || FilePaths.fileExtension(of: $0) == "png" } ?? true,
                "pictures is a PNG")
            let pictures: [Bitmap] = try zip(files, paths).map(Self.decode)
            let comparison = PixelComparison(
                expected: pictures[0], actual: pictures[1], tolerance: PixelTolerance(tolerance))
            passes = comparison.passes
            lines = comparison.isIdentical ? [] : comparison.lines()
            if let output { try OutputFile.write(comparison.picture(over: pictures[1]).png(), to: output) }
        } else {
            try Self.require(output.map { FilePaths.fileExtension(of: $0) != "png" } ?? true, "frames is text")
            guard tolerance == SnapshotTolerance() else {
                throw LayoutshotError(.usage, "frames are compared exactly", hint: "tolerances are for pictures")
            }
            var verdict = Verdict()
            verdict.judgeFrames(expected: frames[0], actual: frames[1])
            verdict.judgeChecksums(expected: frames[0], actual: frames[1], skipsPixels: false)
            verdict.judgeDetails()
            passes = verdict.passes
            lines = verdict.lines
            if let output { try OutputFile.write(Data(lines.map { $0 + "\n" }.joined().utf8), to: output) }
        }
    }

    private static func require(_ isFittingName: Bool, _ fact: String) throws {
        guard isFittingName else {
            throw LayoutshotError(.usage, "the difference of two \(fact)", hint: "give the output a name to match")
        }
    }

    private static func decode(_ file: Data, path: String) throws -> Bitmap {
        do {
            return try Bitmap(decoding: file)
        } catch {
            throw LayoutshotError(
                .unreadableImage, "cannot read '\(path)': \(error.message)",
                hint: error.hint ?? "name two pictures, or two files of frames")
        }
    }
}
