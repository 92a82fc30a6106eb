import Foundation
import LayoutshotLayout

/// What other fonts could do to the frames of a screen. It is found by laying the scene out with text of other sizes.
///
/// A length may differ by as much as it does in those trials. An edge that never moves in them must not move, and edges
/// that always move together, such as those on either side of a gap, must still be the same distance apart.
package struct TextDependence: Sendable {
    /// The screen with text of another size.
    package struct Trial: Sendable {
        let screen: ScreenRecord
        let visible: Set<ElementRecord.Key>
        let elements: [ElementRecord.Key: ElementRecord]

        /// `neighbours` are screens before and after it, which hold the elements that left the view.
        package init(_ screen: ScreenRecord, neighbours: [ScreenRecord] = []) {
            self.screen = screen
            visible = Set(screen.elements.map(\.key))
            elements = neighbours.reduce(screen.elementsByKey) { $0.merging($1.elementsByKey) { own, _ in own } }
        }
    }

    private let trials: [Trial]

    package init(trials: [Trial]) {
        self.trials = trials
    }

    /// The two screens without the differences that text explains.
    func excusing(_ difference: ScreenDifference) -> (expected: ScreenRecord, actual: ScreenRecord) {
        let actual: ScreenRecord = difference.new
        var expected: ScreenRecord = difference.old
        // Text that has moved nothing in view does not explain another element or another length of the content.
        guard !difference.changes.isEmpty || expected.contentOffset != actual.contentOffset else {
            return (expected, actual)
        }
        var edges = TiedEdges(scale: actual.scale)
        let before: [ElementRecord.Key: ElementRecord] = expected.elementsByKey
        for element in actual.elements {
            guard let old = before[element.key] else { continue }
            for edge in tiedEdges(of: element) {
                edges.add(edge, movedBy: edge.place(in: old.frame) - edge.place(in: element.frame))
            }
        }
        let ends: [TiedEdges.Edge] = addScrollEdges(from: expected, to: actual, into: &edges)

        let changed: [ElementChange] = difference.changes.filter { !explains($0, edges: edges) }
        // An element that no text moves is the likely cause of the rest.
        let causes: [ElementChange] = changed.filter { change in
            trials.allSatisfy { $0.elements[change.new.key]?.isPlaced(like: change.new) ?? false }
        }
        var kept = Set<ElementRecord.Key>((causes.isEmpty ? changed : causes).map(\.new.key))
        kept.formUnion(difference.gone.map(\.key).filter { key in !trials.contains { $0.visible.contains(key) } })
        kept.formUnion(difference.added.filter { !couldBeOutOfView($0, in: difference, edges: edges) }.map(\.key))
        let isContentExplained: Bool = Axis.allCases.allSatisfy { axis in
            Self.isAmong(
                expected.contentSize[axis], trials.map { $0.screen.contentSize[axis] } + [actual.contentSize[axis]])
        }
        if !causes.isEmpty || (isContentExplained && ends.allSatisfy(edges.isExplained)) {
            expected.contentSize = actual.contentSize
            expected.offset = actual.offset
            expected.contentOffset = actual.contentOffset
        }
        return (expected.keeping { kept.contains($0.key) }, actual.keeping { kept.contains($0.key) })
    }

    /// The start of the view and the end of the content are edges too.
    private func addScrollEdges(from expected: ScreenRecord, to actual: ScreenRecord, into edges: inout TiedEdges)
        -> [TiedEdges.Edge]
    {
        func span(_ screen: ScreenRecord, _ axis: Axis, isEnd: Bool) -> CGFloat {
            isEnd ? screen.contentSize[axis] : screen.contentOffset[axis]
        }
        return TiedEdges.sides.map { axis, isEnd in
            let here: CGFloat = span(actual, axis, isEnd: isEnd)
            let edge = TiedEdges.Edge(
                axis: axis, isEnd: isEnd, moves: trials.map { span($0.screen, axis, isEnd: isEnd) - here })
            edges.add(edge, movedBy: span(expected, axis, isEnd: isEnd) - here)
            return edge
        }
    }

    /// None for an element that text can carry anywhere: one that is pinned, wraps to another line or leaves the trials.
    private func tiedEdges(of element: ElementRecord) -> [TiedEdges.Edge] {
        let frames: [CGRect] = trials.compactMap { $0.elements[element.key]?.frame }
        guard frames.count == trials.count, !element.isPinned else { return [] }
        let edges: [TiedEdges.Edge] = TiedEdges.sides.map { axis, isEnd in
            var edge = TiedEdges.Edge(axis: axis, isEnd: isEnd, moves: [])
            edge.moves = frames.map { edge.place(in: $0) - edge.place(in: element.frame) }
            return edge
        }
        let wraps: Bool = edges.filter { !$0.isEnd }.allSatisfy { !$0.moves.allSatisfy(\.isNegligible) }
        return wraps ? [] : edges
    }

    private func explains(_ change: ElementChange, edges: TiedEdges) -> Bool {
        let others: [ElementRecord] = trials.compactMap { $0.elements[change.new.key] }
        guard others.count == trials.count else { return true }
        let lengthsFit: Bool = Axis.allCases.allSatisfy { axis in
            Self.isAmong(change.old.frame.size[axis], (others + [change.new]).map { $0.frame.size[axis] })
        }
        let isRestyled: Bool = !change.old.isStyled(like: change.new) && others.allSatisfy(change.new.isStyled)
        return lengthsFit && !isRestyled && tiedEdges(of: change.new).allSatisfy(edges.isExplained)
    }

    /// Whether the reference may lack the element only because text had pushed it out of view.
    private func couldBeOutOfView(_ element: ElementRecord, in difference: ScreenDifference, edges: TiedEdges) -> Bool {
        guard trials.contains(where: { !$0.visible.contains(element.key) }) else { return false }
        let box: CGRect = difference.old.screenFrame(of: element)
        let inView: [TiedEdges.Edge] = tiedEdges(of: element).filter { edge in
            guard let move = edges.move(of: edge) else { return false }
            let place: CGFloat = edge.place(in: box) + move + (edge.isEnd ? -0.01 : 0.01)
            return place > 0 && place < difference.old.size[edge.axis]
        }
        return Set(inView.map(\.axis)).count < Axis.allCases.count
    }

    private static func isAmong(_ length: CGFloat, _ lengths: [CGFloat]) -> Bool {
        lengths.contains { $0 <= length + .slack } && lengths.contains { $0 >= length - .slack }
    }
}

extension ElementRecord {
    /// Whether all but the frames is alike.
    fileprivate func isStyled(like other: ElementRecord) -> Bool {
        zIndex == other.zIndex && [shift.x, shift.y, alpha].isNear([other.shift.x, other.shift.y, other.alpha])
            && matrix.isNear(other.matrix, within: .entrySlack)
    }
}
