import Foundation
import LayoutshotLayout
import LayoutshotScene

/// How many cells each section has side by side, width by width.
struct ColumnTally {
    private typealias Stretch = (count: Int, widths: ClosedRange<Int>)

    /// By section, then scale.
    private var stretches: [Int: [Int: [Stretch]]] = [:]
    private var spans: [Int: SourceSpan] = [:]

    /// The first width of each number of columns, which is where cells are narrowest.
    var changes: Set<Int> { Set(stretches.values.flatMap { $0.values.flatMap { $0.map(\.widths.lowerBound) } }) }

    /// Counts the first row of the sections that start in `sample`. Widths must come in rising order.
    mutating func count(_ sample: Sample, in lint: LintContext, width: Int, scale: Int) throws {
        for cells in sample.plainCells {
            let first: LayoutElement = cells[cells.startIndex]
            let outline: LayoutGuide? = try lint.outline(of: first.id.section)
            // Lines of mixed sizes have no columns.
            let isMixed: Bool = outline?.facts.map { $0.isFlow && ($0.cellsPerRow == nil || $0.sizesCells) } == true
            guard first.id.item == 0, first.sidewaysOffset == nil, !isMixed, lint.axis == .vertical else { continue }
            let count: Int = cells.count { abs($0.frame.minY - first.frame.minY) <= PixelGrid.hair }
            spans[first.id.section] = outline?.span
            var known: [Stretch] = stretches[first.id.section]?[scale] ?? []
            if let last = known.last, last.count == count, last.widths.upperBound == width - 1 {
                known[known.count - 1].widths = last.widths.lowerBound...width
            } else {
                known.append((count, width...width))
            }
            stretches[first.id.section, default: [:]][scale] = known
        }
    }

    /// One for each way in which columns change, with the sections that share it.
    func notes(for scene: Scene, variant: String) -> [Diagnostic] {
        var causes: [(text: String, span: SourceSpan?, sections: [Int])] = []
        for (section, byScale) in stretches.sorted(by: { $0.key < $1.key })
        where byScale.values.contains(where: { Set($0.map(\.count)).count > 1 }) {
            let texts: [String] = WidthSet.scales.map { Self.describe(byScale[$0] ?? []) }
            let text: String =
                Set(texts).count == 1
                ? texts[0] : zip(WidthSet.scales, texts).map { "at \($0)x, \($1)" }.joined(separator: "; ")
            if let index = causes.firstIndex(where: { $0.text == text && $0.span == spans[section] }) {
                causes[index].sections.append(section)
            } else {
                causes.append((text, spans[section], [section]))
            }
        }
        return causes.map { text, span, sections in
            let message: String = scene.prefix(forSections: sections) + text + (variant.isEmpty ? "" : " (\(variant))")
            return Diagnostic(.note, .columns, message, span: span ?? scene.span, section: sections[0])
        }
    }

    private static func describe(_ stretches: [Stretch]) -> String {
        stretches.enumerated().map { index, stretch in
            "\(index == 0 ? stretch.count.counting("column") : String(stretch.count)) at \(stretch.widths.text)"
        }.listed(atMost: 24)
    }
}
