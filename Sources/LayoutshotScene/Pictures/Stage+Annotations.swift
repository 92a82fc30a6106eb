import Foundation
import LayoutshotDisplay
import LayoutshotLayout

extension Stage {
    /// Outlines, insets, gaps, index paths and sizes, over a veil that calms the picture under them.
    func annotations(on screen: Screen) throws -> [Layer] {
        var notes: Annotator = Annotator(
            page: CGRect(origin: .zero, size: screen.size), grid: grid, ruler: content.ruler)
        let guides: [LayoutGuide] = try scrollView.guides(on: screen)
        let elements: [ScreenElement] = screen.elements.filter {
            $0.attributes.role != .separator && $0.attributes.role != .background
        }
        for guide in guides { notes.outline(guide) }
        for element in elements { notes.outline(element.screenFrame, color: Annotator.elementColor, width: 0.5) }
        // Labels are placed in order of worth, and one that would cover another is left out.
        for guide in guides { try notes.measureInsets(of: guide) }
        try measureGaps(
            between: elements.filter { $0.id.category == .cell && $0.screenTransform.isIdentity }, in: &notes)
        try name(elements, in: &notes)
        let veil: Command = .fill(Path(rectangle: notes.page), .solid(scene.theme[.systemBackground].faded(to: 0.45)))
        return ([[veil]] + notes.shapes + notes.labels).map { Layer(.drawing(Drawing($0))) }
    }

    /// Every element gets its index path, and the first of each size in a section gets the size too.
    private func name(_ elements: [ScreenElement], in notes: inout Annotator) throws {
        var sized: Set<String> = []
        var names: [(text: String, box: CGRect)] = []
        for element in elements.sorted(by: { $0.id < $1.id }) {
            let (id, box): (ElementID, CGRect) = (element.id, element.screenFrame.intersection(notes.page))
            let size: String = "\(Scalar.text(element.frame.width)) × \(Scalar.text(element.frame.height))"
            let key: String = "\(id.section) \(id.kind) \(size)"
            if !sized.contains(key), try notes.label(size, color: Annotator.elementColor, inside: box, atCorner: false)
            {
                sized.insert(key)
            }
            names.append((id.category == .cell ? "\(id.section).\(id.item)" : id.kind, box))
        }
        for (text, box) in names { _ = try notes.label(text, color: Annotator.nameColor, inside: box, atCorner: true) }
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
