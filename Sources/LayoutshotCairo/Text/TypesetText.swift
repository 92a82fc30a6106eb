import Foundation
import LayoutshotDisplay

/// A block of text broken into lines at one width.
struct TypesetText {
    let text: TextBlock
    let metrics: TextMetrics
    private let lines: [LineBox]
    /// They own the glyphs of the lines.
    private let paragraphs: [Paragraph]

    /// - Parameter chains: One for each of `text.styledRuns`.
    init(_ text: TextBlock, width: CGFloat, chains: [FontChain], shaper: Shaper) {
        self.text = text
        let room: CGFloat = width.isNaN ? 0 : width
        let fonts: [RunFont] = zip(text.styledRuns, chains).map { RunFont($0.style, chain: $1, shaper: shaper) }
        let isCut: Bool
        (paragraphs, isCut) = Self.breakLines(of: text, fonts: fonts, width: room, shaper: shaper)
        lines = LineBox.stack(paragraphs, fixedHeight: text.lineHeight)
        let widths: [CGFloat] = lines.map { box in
            let shown: CGFloat = box.line.indent + box.line.width - min(0, box.style.tailIndent)
            return max(shown, min(shown + box.line.hangingSpace, room))
        }
        let missingGlyphs: FontProblem? = chains.lazy.compactMap(\.missingGlyphs).first
        let lacksGlyphs: Bool = missingGlyphs != nil && paragraphs.contains(where: \.lacksGlyphs)
        metrics = TextMetrics(
            size: CGSize(width: max(0, widths.max() ?? 0), height: max(0, lines.last?.bottom ?? 0)),
            firstBaseline: lines.first?.baseline ?? 0, lastDescent: lines.last.map { $0.bottom - $0.baseline } ?? 0,
            lineCount: lines.count, isTruncated: isCut || paragraphs.contains(where: \.isTruncated),
            problem: (lacksGlyphs ? missingGlyphs : nil) ?? chains.lazy.compactMap(\.problem).first)
    }

    /// The runs of glyphs that reach into `visible`, each with the left end of its baseline.
    func runs(in box: CGRect, visible: CGRect) -> [(run: GlyphRun, origin: CGPoint)] {
        lines(in: box, visible: visible).flatMap(\.runs).filter { $0.run.font != nil && $0.run.attachment == nil }
    }

    /// The lines that reach into `visible`, each with its top and bottom.
    func lines(in box: CGRect, visible: CGRect)
        -> [(runs: [(run: GlyphRun, origin: CGPoint)], top: CGFloat, bottom: CGFloat)]
    {
        lines.compactMap { place in
            let top: CGFloat = box.minY + place.top
            let bottom: CGFloat = box.minY + place.bottom
            guard bottom + text.font.size > visible.minY, top - text.font.size < visible.maxY else { return nil }
            var x: CGFloat = box.minX + left(of: place, in: box.width) + place.line.bearing
            let runs: [(run: GlyphRun, origin: CGPoint)] = place.line.runs.map { run in
                defer { x += run.width }
                return (run, CGPoint(x: x, y: box.minY + place.baseline - run.style.rise))
            }
            return (runs, top, bottom)
        }
    }

    private func left(of place: LineBox, in width: CGFloat) -> CGFloat {
        let trailingEdge: CGFloat = place.style.trailingEdge(in: width)
        let start: CGFloat = text.isRightToLeft ? width - trailingEdge : place.line.indent
        let spare: CGFloat = trailingEdge - place.line.indent - place.line.width
        // A line that runs on past its box shows its beginning.
        if spare < 0, text.overflow == .clip { return start + (text.isRightToLeft ? spare : 0) }
        switch place.style.alignment ?? text.alignment {
        case .left: return start
        case .center: return start + spare / 2
        case .right: return start + spare
        }
    }

    /// Pango applies a line limit to each paragraph, so the lines are counted here.
    private static func breakLines(
        of text: TextBlock, fonts: [RunFont], width: CGFloat, shaper: Shaper
    ) -> (paragraphs: [Paragraph], isCut: Bool) {
        let sources: [ParagraphSource] = ParagraphSource.all(of: text, fonts: fonts)
        var paragraphs: [Paragraph] = []
        var linesLeft: Int = max(0, text.lineLimit)
        func wrap(_ source: ParagraphSource) -> Paragraph {
            Paragraph(source, of: text, width: width, lineLimit: linesLeft, shaper: shaper)
        }
        for (number, source) in sources.enumerated() {
            let paragraph: Paragraph = wrap(source)
            if text.lineLimit > 0, paragraph.lines.count >= linesLeft {
                let isCut: Bool = sources[(number + 1)...].contains { !$0.string.isEmpty }
                let needsEllipsis: Bool = isCut && !paragraph.isTruncated && text.overflow.ellipsis != nil
                return (paragraphs + [needsEllipsis ? wrap(source.endingInEllipsis) : paragraph], isCut)
            }
            paragraphs.append(paragraph)
            if text.lineLimit > 0 { linesLeft -= paragraph.lines.count }
        }
        return (paragraphs, false)
    }
}
