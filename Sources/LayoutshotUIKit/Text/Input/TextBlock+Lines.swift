import Foundation
import LayoutshotDisplay

// For taking a block apart line by line. Places and lengths count characters.
extension TextBlock {
    /// Some of the text, in the same styles.
    func part(_ range: some RangeExpression<Int>, lines: Int) -> TextBlock {
        let wanted: Range<Int> = range.relative(to: 0..<Int.max)
        var start: Int = 0
        let kept: [Run] = styledRuns.map { run in
            defer { start += run.string.count }
            let head: Substring = run.string.prefix(max(0, wanted.upperBound - start))
            return Run(String(head.dropFirst(max(0, wanted.lowerBound - start))), style: run.style)
        }
        var block: TextBlock = showing(kept)
        block.lineLimit = lines
        return block
    }

    /// The longest start that is one line: whole words with the space after them, or else part of the first word.
    func lengthOfFirstLine(within width: CGFloat) -> Int {
        // No line that a screen can show has more characters.
        let characters: [Character] = Array(string.prefix(1_000))
        let end: Int = characters.firstIndex(where: \.isNewline) ?? characters.count
        func fits(_ count: Int) -> Bool {
            let shown: Int = characters[..<count].lastIndex { !$0.isWhitespace }.map { $0 + 1 } ?? 0
            let size = CGSize(width: width, height: .infinity)
            return Host.current.fit(part(..<shown, lines: 0), in: size)?.metrics.lineCount ?? 1 == 1
        }
        guard !fits(end) else { return min(end + 1, characters.count) }
        var low: Int = 1
        var high: Int = end
        while high - low > 1 {
            let middle: Int = (low + high) / 2
            if fits(middle) { low = middle } else { high = middle }
        }
        guard overflow != .characters else { return low }
        return characters[..<low].lastIndex { $0.isWhitespace || $0 == "-" }.map { $0 + 1 } ?? low
    }

    /// The room between this, as one line, and the next.
    var gapBelow: CGFloat {
        guard let style = styledRuns.last?.style else { return 0 }
        let paragraph: ParagraphStyle = style.paragraph
        let between: CGFloat = string.last?.isNewline == true ? paragraph.spacingAfter + paragraph.spacingBefore : 0
        return between + (paragraph.lineSpacing > 0 ? max(font.leading, paragraph.lineSpacing) : font.leading)
    }
}
