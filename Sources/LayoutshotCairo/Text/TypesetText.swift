import Foundation
import LayoutshotDisplay

/// A block of text broken into lines at one width.
struct TypesetText {
    let metrics: TextMetrics
    /// Points to one unit of the runs.
    let magnification: CGFloat
    private let text: TextBlock
    private let paragraphs: [Paragraph]

    init(_ text: TextBlock, width: CGFloat, chain: FontChain, shaper: Shaper) {
        self.text = text
        magnification = text.font.size / Shaper.size
        let isCut: Bool
        (paragraphs, isCut) = Self.breakLines(of: text, width: width.isNaN ? 0 : width / magnification, shaper: shaper)
        let widths: [CGFloat] = paragraphs.flatMap(\.lines).map(Self.width)
        let lacksGlyphs: Bool = chain.missingGlyphs != nil && paragraphs.contains(where: \.lacksGlyphs)
        metrics = TextMetrics(
            size: CGSize(width: (widths.max() ?? 0) * magnification, height: CGFloat(widths.count) * text.lineHeight),
            firstBaseline: text.lineHeight / 2 + shaper.baselineDrop * magnification, lineCount: widths.count,
            isTruncated: isCut || paragraphs.contains(where: \.isTruncated),
            problem: chain.unknownFamily ?? (lacksGlyphs ? chain.missingGlyphs : nil))
    }

    /// The runs of the lines that reach into `visible`, each with the left end of its baseline.
    func runs(in box: CGRect, visible: CGRect) -> [(run: Paragraph.Run, origin: CGPoint)] {
        var placed: [(run: Paragraph.Run, origin: CGPoint)] = []
        for (number, line) in paragraphs.flatMap(\.lines).enumerated() {
            let baseline: CGFloat = box.minY + metrics.firstBaseline + CGFloat(number) * text.lineHeight
            guard baseline + text.font.size > visible.minY, baseline - 2 * text.font.size < visible.maxY else {
                continue
            }
            let spare: CGFloat = box.width - Self.width(of: line) * magnification
            var x: CGFloat = box.minX + (text.alignment == .left ? 0 : text.alignment == .center ? spare / 2 : spare)
            for run in line {
                if run.font != nil { placed.append((run, CGPoint(x: x, y: baseline))) }
                x += run.width * magnification
            }
        }
        return placed
    }

    private static func width(of line: [Paragraph.Run]) -> CGFloat {
        line.reduce(0) { $0 + $1.width }
    }

    /// Pango applies a line limit to each paragraph, so the lines are counted here.
    private static func breakLines(
        of text: TextBlock, width: CGFloat, shaper: Shaper
    ) -> (paragraphs: [Paragraph], isCut: Bool) {
        let strings: [String] = text.paragraphs
        var paragraphs: [Paragraph] = []
        var linesLeft: Int = max(0, text.lineLimit)
        for (number, string) in strings.enumerated() {
            let paragraph = Paragraph(string, width: width, lineLimit: linesLeft, shaper: shaper)
            if text.lineLimit > 0, paragraph.lines.count >= linesLeft {
                let isCut: Bool = strings[(number + 1)...].contains { !$0.isEmpty }
                guard isCut, !paragraph.isTruncated else { return (paragraphs + [paragraph], isCut) }
                return (
                    paragraphs + [Paragraph(string + "…", width: width, lineLimit: linesLeft, shaper: shaper)], true
                )
            }
            paragraphs.append(paragraph)
            if text.lineLimit > 0 { linesLeft -= paragraph.lines.count }
        }
        return (paragraphs, false)
    }
}
