import Foundation
import LayoutshotPixels

extension AnimationExport {
    /// A whole file that is not yet in place, and the export that made it.
    struct Attempt {
        let export: AnimationExport
        let file: OutputFile
    }

    /// The most faithful file of at most `budget` bytes. Each size that is measured aims the next attempt, until one that
    /// fits has a neighbour that does not.
    func fit(_ kind: AnimationKind, within budget: Int, to path: String, progress: Progress) throws -> Attempt {
        let ladder: [Fidelity] = fidelity.ladder(
            for: kind, keepsFPS: options.fps != nil,
            smallestShare: options.scale != nil || options.presentation.size != nil
                ? 1 : LayoutLimits.scales.lowerBound / scale)
        // What has gone to a stream cannot be taken back.
        let place: String =
            OutputFile.isStream(path) ? FilePaths.join(NSTemporaryDirectory(), "layoutshot-trial") : path
        var open: Range<Int> = ladder.indices
        var rung: Int = 0
        var best: Attempt?
        while true {
            let export: AnimationExport = rung == 0 ? self : try lowered(to: ladder[rung], for: kind)
            let file = try OutputFile(place)
            try export.encode(kind, to: file, progress: progress)
            if file.byteCount <= budget {
                best = Attempt(export: export, file: file)
                open = open.lowerBound..<rung
            } else {
                open = rung + 1..<open.upperBound
            }
            guard let last = open.last else {
                guard let best else { throw try refusal(of: budget, kind, least: Attempt(export: export, file: file)) }
                return place == path ? best : Attempt(export: best.export, file: try best.file.copied(to: path))
            }
            let allowed: Double = ladder[rung].weight(for: kind) * Double(budget) / Double(file.byteCount)
            rung = open.first { ladder[$0].weight(for: kind) <= allowed } ?? last
        }
    }

    /// What `other` has given up, in words.
    func concessions(of other: AnimationExport, _ kind: AnimationKind) throws -> [String] {
        var words: [String] = []
        if other.playback.fps < playback.fps {
            words.append("\(other.playback.fps) frames a second instead of \(playback.fps)")
        }
        if other.scale < scale {
            let sizes: [String] = try [other, self].map { export in
                let size: PixelRect = try export.checkedPixelSize(count: 1, kind: kind)
                return kind.isVideo ? size.evenSized.sizeText : size.sizeText
            }
            words.append("\(sizes[0]) pixels instead of \(sizes[1])")
        }
        return words + [other.fidelity.qualityText(for: kind)].compactMap(\.self)
    }

    private func refusal(of budget: Int, _ kind: AnimationKind, least: Attempt) throws -> LayoutshotError {
        let given: [String] = try concessions(of: least.export, kind)
        let isHeld: Bool = options.fps != nil || options.scale != nil || options.presentation.size != nil
        let remedies: [String] =
            ["shorten the animation"] + (kind.isVideo ? [] : ["write an .mp4"])
            + (isHeld && options.preset == nil ? ["leave the frame rate and the size open"] : [])
        return LayoutshotError(
            .tooLarge,
            "the \(kind.title) cannot be kept within \(FileSize.text(budget)); it takes "
                + FileSize.text(least.file.byteCount)
                + (given.isEmpty ? "" : " even with " + given.joined(separator: ", ")),
            hint: remedies.joined(separator: ", ") + ", or allow more")
    }
}

extension OutputFile {
    /// A file at `path`, not yet committed, with the bytes of this staged one.
    fileprivate func copied(to path: String) throws -> OutputFile {
        let copy = try OutputFile(path)
        guard
            let bytes = try? stagingPath.map({ try Data(contentsOf: URL(fileURLWithPath: $0), options: .alwaysMapped) })
        else { throw LayoutshotError(writing: path, code: errno) }
        try copy.write(bytes)
        return copy
    }
}

extension PixelRect {
    fileprivate var sizeText: String { "\(width) x \(height)" }
}

extension DiagnosticRule {
    static let tooLarge: Self = .init("too-large")
}
