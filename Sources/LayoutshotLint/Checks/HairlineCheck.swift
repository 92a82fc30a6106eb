import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene

/// `hairline-gap`: slivers of background between cells that were meant to touch, or after a row that fills the view.
struct HairlineCheck: Check {
    /// Less than any gap that shows, and more than arithmetic leaves.
    private static let nothing: CGFloat = 0.01
    /// By section and axis, whether its cells are painted from edge to edge.
    private var isPainted: [Int: [Axis: Bool]] = [:]

    mutating func inspect(_ sample: Sample, in lint: LintContext) throws {
        for cells in sample.plainCells where cells.count > 1 {
            let first: LayoutElement = cells[cells.startIndex]
            guard let sighting = try sighting(among: cells, of: sample, in: lint),
                try paintsEdges(first, along: sighting.axis, in: lint)
            else { continue }
            try lint.add(sighting.observation)
        }
    }

    private func sighting(among cells: ArraySlice<LayoutElement>, of sample: Sample, in lint: LintContext) throws
        -> (axis: Axis, observation: Observation)?
    {
        let first: LayoutElement = cells[cells.startIndex]
        let outline: LayoutGuide? = try lint.outline(of: first.id.section)
        let isFlow: Bool = outline?.facts?.isFlow == true
        let guides: [LayoutGuide] =
            sample.groups.filter { $0.section == first.id.section } + [outline].compactMap(\.self)
        let scale: String = "at \(lint.view.context.traits.scale.text)x"
        for axis in [lint.axis.cross, lint.axis] {
            guard !guides.contains(where: { $0.axis == axis && $0.spacing != 0 }) else { continue }
            // Beside a margin, a little more background goes unseen.
            let edge: CGRect? = axis == lint.axis || first.sidewaysOffset != nil ? nil : sample.viewport.bounds
            for line in Self.lines(of: cells, along: axis, in: lint) where line.count > 1 {
                let found: (gap: CGRect, text: String)? =
                    edge.flatMap { Self.remainder(after: line, in: $0, along: axis, pixel: lint.pixel) }
                    ?? Self.crack(in: line, along: axis, pixel: lint.pixel, isFlow: isFlow)
                guard let found else { continue }
                let observation = Observation(
                    rule: .hairlineGap, cause: "", section: first.id.section,
                    message: "\(found.text) \(scale), and the background shows",
                    hint: Self.hint(isFlow: isFlow, isAcross: edge != nil, along: axis),
                    span: guides.first?.span, position: sample.position, marks: [found.gap])
                return (axis, observation)
            }
        }
        return nil
    }

    /// The frames of cells that start on one line, in order along it.
    private static func lines(of cells: ArraySlice<LayoutElement>, along axis: Axis, in lint: LintContext) -> [[CGRect]]
    {
        cells.map { $0.box(scrolling: lint.axis) }
            .sorted { ($0.start(axis.cross), $0.start(axis)) < ($1.start(axis.cross), $1.start(axis)) }
            .runs { $0.start(axis.cross) == $1.start(axis.cross) }.map(Array.init)
    }

    /// What is left when touching cells run from one edge almost to the other. Each may have lost up to a pixel.
    private static func remainder(after line: [CGRect], in band: CGRect, along axis: Axis, pixel: CGFloat)
        -> (gap: CGRect, text: String)?
    {
        let last: CGRect = line[line.count - 1]
        let left: CGFloat = band.end(axis) - last.end(axis)
        guard left > nothing, left < max(2, CGFloat(line.count) * pixel),
            abs(line[0].start(axis) - band.start(axis)) < nothing, line.gaps(along: axis).allSatisfy({ $0 < nothing })
        else { return nil }
        let lengths: [String] = line.map { $0.size[axis].text }
        let sum: String =
            Set(lengths).count == 1
            ? "\(line.count) x \(lengths[0])"
            : line.count <= 6 ? lengths.joined(separator: " + ") : "\(line.count) cells"
        let text: String = "\(sum) = \((band.size[axis] - left).text) leaves \(left.text) pt of \(band.size[axis].text)"
        return (gap(after: last, length: left, along: axis), text)
    }

    /// A gap of a pixel or more may be a separator, unless neighbours touch or a flow layout was told to leave none.
    private static func crack(in line: [CGRect], along axis: Axis, pixel: CGFloat, isFlow: Bool)
        -> (gap: CGRect, text: String)?
    {
        let gaps: [CGFloat] = line.gaps(along: axis)
        let widest: CGFloat = isFlow || gaps.contains { $0 < nothing } ? 1 + nothing : pixel - nothing
        guard let index = gaps.firstIndex(where: { $0 > nothing && $0 < widest }) else { return nil }
        let cell: CGRect = line[index]
        let next: CGRect = line[index + 1]
        let text: String =
            "a cell of \(axis.lengthName) \(cell.size[axis].text) ends at \(cell.end(axis).text) and the next starts "
            + "at \(next.start(axis).text), which leaves \(gaps[index].text) pt"
        return (gap(after: cell, length: gaps[index], along: axis), text)
    }

    private static func gap(after cell: CGRect, length: CGFloat, along axis: Axis) -> CGRect {
        var gap: CGRect = cell.moved(along: axis, by: cell.size[axis])
        gap.size[axis] = length
        return gap
    }

    private static func hint(isFlow: Bool, isAcross: Bool, along axis: Axis) -> String {
        let whole: String = "give the cells a \(axis.lengthName) of whole pixels"
        guard isAcross else { return "\(whole), or put spacing between them" }
        return isFlow
            ? "\(whole) and put what is left into sectionInset, or put spacing between them"
            : "each \(axis.lengthName) is rounded to pixels: put what is left into the section's insets, "
                + "space the cells, or give the background their colour"
    }

    /// Beside a cell that is only text, the background shows anyway. A placeholder stands for a cell that is painted.
    private mutating func paintsEdges(_ cell: LayoutElement, along axis: Axis, in lint: LintContext) throws -> Bool {
        if let known = isPainted[cell.id.section]?[axis] { return known }
        let look: ElementLook = try lint.laidOut.look(of: cell)
        let isFilled: Bool = look.drawing.commands.contains { command in
            if case .text = command { return false }
            return command.bounds.size[axis] >= cell.frame.size[axis] - lint.pixel
        }
        isPainted[cell.id.section, default: [:]][axis] = look.isPlaceholder || isFilled
        return look.isPlaceholder || isFilled
    }
}
