import Foundation
import LayoutshotLayout

/// Groups the edges that text moves alike, and tells whether each group has moved as one between two screens.
struct TiedEdges {
    /// One side of a frame.
    struct Edge {
        let axis: Axis
        let isEnd: Bool
        /// How far it moves in each trial, in points.
        var moves: [CGFloat]

        func place(in frame: CGRect) -> CGFloat { isEnd ? frame.end(axis) : frame.start(axis) }
    }

    private struct Group: Hashable {
        let axis: Axis
        /// In eighths of a pixel.
        let moves: [CGFloat]
    }

    static let sides: [(axis: Axis, isEnd: Bool)] = Axis.allCases.flatMap { [($0, false), ($0, true)] }

    private let scale: CGFloat
    private var ranges: [Group: ClosedRange<CGFloat>] = [:]

    init(scale: CGFloat) {
        self.scale = scale
    }

    mutating func add(_ edge: Edge, movedBy distance: CGFloat) {
        let group: Group = group(of: edge)
        let known: ClosedRange<CGFloat> = ranges[group] ?? (isFixed(group) ? 0...0 : distance...distance)
        ranges[group] = min(known.lowerBound, distance)...max(known.upperBound, distance)
    }

    /// How far the edge's group has moved; nil when none of it is on both screens, or it has come apart.
    func move(of edge: Edge) -> CGFloat? {
        let group: Group = group(of: edge)
        if isFixed(group) { return 0 }
        return isExplained(edge) ? ranges[group]?.lowerBound : nil
    }

    /// Whether the edge's group has moved as one, or not at all if no trial moves it.
    func isExplained(_ edge: Edge) -> Bool {
        ranges[group(of: edge)].map { $0.upperBound - $0.lowerBound <= 3 * .slack } ?? true
    }

    private func group(of edge: Edge) -> Group {
        Group(axis: edge.axis, moves: edge.moves.map { ($0 * scale * 8).rounded() })
    }

    private func isFixed(_ group: Group) -> Bool { group.moves.allSatisfy { $0 == 0 } }
}
