import Foundation

/// Finds the slots of a large row that lie in a stretch of the run, in O(log n + found).
struct SlotIndex {
    private let axis: Axis
    /// Slot positions in order of where they start.
    private let order: [Int32]
    /// For each place in `order`, the furthest end up to and including it.
    private let furthestEnds: [CGFloat]

    init(_ slots: [Slot], axis: Axis) {
        self.axis = axis
        let starts: [CGFloat] = slots.map { $0.reach.start(axis) }
        var order: [Int32] = Array(0..<Int32(slots.count))
        if zip(starts, starts.dropFirst()).contains(where: >) { order.sort { starts[Int($0)] < starts[Int($1)] } }
        var furthest: CGFloat = -.infinity
        furthestEnds = order.map { position in
            furthest = max(furthest, slots[Int(position)].reach.end(axis))
            return furthest
        }
        self.order = order
    }

    func candidates(from low: CGFloat, to high: CGFloat, in slots: [Slot]) -> ArraySlice<Int32> {
        let first: Int = firstIndex(in: order.indices) { furthestEnds[$0] >= low }
        let end: Int = firstIndex(in: first..<order.count) { slots[Int(order[$0])].reach.start(axis) > high }
        return order[first..<end]
    }
}
