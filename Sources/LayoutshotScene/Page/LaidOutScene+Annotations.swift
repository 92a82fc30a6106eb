import Foundation
import LayoutshotDisplay
import LayoutshotLayout

extension LaidOutScene {
    /// Outlines, insets, gaps, index paths and sizes, over a veil that calms the picture under them.
    ///
    /// A wireframe is calm enough, and names its own elements.
    func annotations(on screen: Screen, overWireframe: Bool) throws -> [Layer] {
        var notes = Annotator(
            page: CGRect(origin: .zero, size: screen.size), grid: grid, measurements: measurements)
        let guides: [LayoutGuide] = try scrollView.guides(on: screen)
        let elements: [ScreenElement] = screen.elements.filter {
            $0.attributes.role != .separator && $0.attributes.role != .background
        }
        for element in elements { notes.outline(element.screenFrame, color: Annotator.elementColor, width: 0.5) }
        for guide in guides { notes.outline(guide) }
        // Labels are placed in order of worth, and one that would cover another is left out.
        for guide in guides { try notes.measureInsets(of: guide) }
        try measureGaps(
            between: elements.filter { $0.id.category == .cell && $0.screenTransform.isIdentity }, in: &notes)
        try measureSizes(of: elements, in: &notes)
        if !overWireframe { try name(elements, in: &notes) }
        let veil: Command = .fill(Path(rectangle: notes.page), .solid(scene.theme[.systemBackground].faded(to: 0.45)))
        return ((overWireframe ? [] : [[veil]]) + notes.shapes + notes.labels).map { Layer(.drawing(Drawing($0))) }
    }

    /// Each distinct size in a section is given once: inside an element if it fits, and otherwise under one.
    private func measureSizes(of elements: [ScreenElement], in notes: inout Annotator) throws {
        var measured: Set<String> = []
        let ordered: [ScreenElement] = elements.sorted { $0.id < $1.id }
        for isInside in [true, false] {
            for element in ordered {
                let size: String = "\(Scalar.text(element.frame.width)) × \(Scalar.text(element.frame.height))"
                let key: String = "\(element.id.section) \(element.id.kind) \(size)"
                let box: CGRect = element.screenFrame.intersection(notes.page)
                guard !measured.contains(key), !box.isEmpty, isInside || notes.page.contains(element.screenFrame) else {
                    continue
                }
                let isPlaced: Bool =
                    try isInside
                    ? notes.label(size, color: Annotator.elementColor, inside: box, atCorner: false)
                    : notes.label(size, color: Annotator.elementColor, under: box)
                if isPlaced { measured.insert(key) }
            }
        }
    }

    private func name(_ elements: [ScreenElement], in notes: inout Annotator) throws {
        for element in elements.sorted(by: { $0.id < $1.id }) {
            let id: ElementID = element.id
            _ = try notes.label(
                id.category == .cell ? "\(id.section).\(id.item)" : id.kind, color: Annotator.nameColor,
                inside: element.screenFrame.intersection(notes.page), atCorner: true)
        }
    }

    /// Each distinct gap of a section is measured once, between a cell and its nearest later neighbour.
    private func measureGaps(between cells: [ScreenElement], in notes: inout Annotator) throws {
        let ordered: [ScreenElement] = cells.sorted { $0.id < $1.id }
        var measured: Set<String> = []
        for (index, cell) in ordered.enumerated() {
            let others: [CGRect] = ordered[index...].dropFirst().prefix(24).filter { $0.id.section == cell.id.section }
                .map(\.viewFrame)
            for axis in Axis.allCases {
                let gaps: [CGRect] = others.compactMap { cell.viewFrame.gap(to: $0, along: axis) }
                guard let gap = gaps.min(by: { $0.size[axis] < $1.size[axis] }), gap.size[axis] > 0.2 else { continue }
                let key: String = "\(cell.id.section) \(axis) \(gap.size[axis].rounded())"
                if !measured.contains(key), try notes.measure(gap, along: axis, color: Annotator.gapColor) {
                    measured.insert(key)
                }
            }
        }
    }
}

extension CGRect {
    /// The room between two boxes that face each other along `axis`.
    fileprivate func gap(to other: CGRect, along axis: Axis) -> CGRect? {
        var gap: CGRect = .zero
        gap.origin[axis] = Swift.min(end(axis), other.end(axis))
        gap.size[axis] = Swift.max(start(axis), other.start(axis)) - gap.origin[axis]
        gap.origin[axis.cross] = Swift.max(start(axis.cross), other.start(axis.cross))
        gap.size[axis.cross] = Swift.min(end(axis.cross), other.end(axis.cross)) - gap.origin[axis.cross]
        return gap.size[axis] > -0.01 && gap.size[axis.cross] > 1 ? gap : nil
    }
}
