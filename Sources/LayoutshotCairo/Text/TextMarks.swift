import Foundation
import LayoutshotDisplay

/// All that styled text draws besides its glyphs, as commands that every back end has.
struct TextMarks {
    /// Backgrounds and shadows.
    private(set) var below: [Command] = []
    /// Rules and attachments.
    private(set) var above: [Command] = []

    init(of typeset: TypesetText, color: RGBA, in box: CGRect, visible: CGRect) throws {
        guard !typeset.text.runs.isEmpty else { return }
        var backgrounds = Shapes<RGBA>()
        var rules = Shapes<RGBA>()
        var shadows = Shapes<TextBlock.Shadow>()
        let outliner = TextOutliner(fontSize: typeset.text.font.size)
        // A line that is out of sight may still cast its shadow into it.
        let reach: CGFloat = typeset.text.inkBounds(in: box).height - box.height
        for line in typeset.lines(in: box, visible: visible.insetBy(dx: 0, dy: -reach)) {
            for (run, origin) in line.runs {
                let style: TextBlock.Style = run.style
                if let background = style.background {
                    let area = CGRect(x: origin.x, y: line.top, width: run.width, height: line.bottom - line.top)
                    backgrounds.add(Path(rectangle: area).segments, to: background)
                }
                for (rule, drop) in [(style.underline, 0.13), (style.strikethrough, -0.27)] {
                    guard let rule else { continue }
                    let start = CGPoint(x: origin.x, y: origin.y + drop * style.font.size)
                    let bars: [Path.Segment] = rule.bars(from: start, length: run.width, fontSize: style.font.size)
                    rules.add(bars, to: rule.color ?? style.color ?? color)
                }
                if let attachment = run.attachment {
                    let top: CGFloat = origin.y + attachment.descent - attachment.size.height
                    above += attachment.commands.moved(by: CGPoint(x: origin.x, y: top))
                } else if let shadow = style.shadow, run.font != nil, !run.isColor {
                    let place = CGPoint(x: origin.x + shadow.offset.x, y: origin.y + shadow.offset.y)
                    shadows.add(try outliner.outline(of: run, at: place), to: shadow)
                }
            }
        }
        below = backgrounds.all.map { .fill($0.path, .solid($0.key)) }
        below += shadows.all.map { .shadow($0.path, $0.key.color, blur: $0.key.blur) }
        above += rules.all.map { .fill($0.path, .solid($0.key)) }
    }
}

/// One path for each key, so that no seam shows where two runs meet.
private struct Shapes<Key: Equatable> {
    private(set) var all: [(key: Key, path: Path)] = []

    mutating func add(_ segments: [Path.Segment], to key: Key) {
        guard let place = all.firstIndex(where: { $0.key == key }) else { return all.append((key, Path(segments))) }
        all[place].path.segments += segments
    }
}

extension TextBlock.Rule {
    /// The outline of a rule whose middle starts at `start`.
    fileprivate func bars(from start: CGPoint, length: CGFloat, fontSize: CGFloat) -> [Path.Segment] {
        let thickness: CGFloat = fontSize * (kind == .thick ? 0.12 : kind == .double ? 0.045 : 0.06)
        let offsets: [CGFloat] = kind == .double ? [-thickness, thickness] : [0]
        return offsets.flatMap { offset in
            Path(rectangle: CGRect(x: start.x, y: start.y + offset - thickness / 2, width: length, height: thickness))
                .segments
        }
    }
}
