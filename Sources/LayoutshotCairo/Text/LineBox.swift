import Foundation
import LayoutshotDisplay

/// A line and the room that it takes, in points from the top of its block.
struct LineBox {
    let line: Paragraph.Line
    let style: TextBlock.ParagraphStyle
    let top: CGFloat
    let baseline: CGFloat
    let bottom: CGFloat

    /// Stacks the lines of `paragraphs`. Leading and spacing go between lines, never above or below the block.
    static func stack(_ paragraphs: [Paragraph], fixedHeight: CGFloat) -> [LineBox] {
        let extra: (ascent: CGFloat, descent: CGFloat) = fixedHeight > 0 ? (0, 0) : overshoot(of: paragraphs)
        var boxes: [LineBox] = []
        var top: CGFloat = 0
        for paragraph in paragraphs {
            let style: TextBlock.ParagraphStyle = paragraph.style
            if !boxes.isEmpty { top += style.spacingBefore }
            for line in paragraph.lines {
                let fonts: [RunFont] = line.runs.isEmpty ? [paragraph.source.font] : line.runs.map(\.segment.font)
                let ascent: CGFloat = (fonts.map(\.ascent).max() ?? 0) + extra.ascent
                let descent: CGFloat = (fonts.map(\.descent).max() ?? 0) + extra.descent
                let height: CGFloat = fixedHeight > 0 ? fixedHeight : style.height(ofLine: ascent + descent)
                // A paragraph style adds its room above the letters.
                let drop: CGFloat = fixedHeight > 0 ? (height + ascent - descent) / 2 : height - descent
                boxes.append(LineBox(line: line, style: style, top: top, baseline: top + drop, bottom: top + height))
                let leading: CGFloat = fixedHeight > 0 ? 0 : fonts.map(\.leading).max() ?? 0
                top += height + (style.lineSpacing > 0 ? max(leading, style.lineSpacing) : leading)
            }
            top += style.spacingAfter
        }
        return boxes
    }

    /// How far tall scripts and stacked marks reach out of their fonts' lines. Every line grows by that much, so the
    /// distance between baselines stays even.
    private static func overshoot(of paragraphs: [Paragraph]) -> (ascent: CGFloat, descent: CGFloat) {
        var most: (ascent: CGFloat, descent: CGFloat) = (0, 0)
        for run in paragraphs.flatMap(\.lines).flatMap(\.runs)
        where run.segment.mayBeTall && run.font != nil && run.attachment == nil && !run.isColor {
            let ink: (ascent: CGFloat, descent: CGFloat) = run.ink
            let size: CGFloat = run.style.font.size
            // The ring of Å just grazes the top. What does need room gets a little more, as baselines move to pixels.
            func room(for excess: CGFloat) -> CGFloat { excess > size / 100 ? excess + 0.25 : 0 }
            most.ascent = max(most.ascent, room(for: ink.ascent - run.segment.font.ascent))
            most.descent = max(most.descent, room(for: ink.descent - run.segment.font.descent))
        }
        return most
    }
}

extension TextBlock.ParagraphStyle {
    fileprivate func height(ofLine natural: CGFloat) -> CGFloat {
        let height: CGFloat = max(lineHeightMultiple > 0 ? natural * lineHeightMultiple : natural, minimumLineHeight)
        return maximumLineHeight > 0 ? min(height, maximumLineHeight) : height
    }
}
