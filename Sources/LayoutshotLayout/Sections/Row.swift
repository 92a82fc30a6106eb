import Foundation

/// One element's place in a row.
struct Slot {
    /// From the row's corner, not rounded.
    var frame: CGRect
    var zIndex: Int = 0
    /// Degrees.
    var rotation: CGFloat = 0
    /// An index into the source's `parts`; 0 is a cell.
    var part: Int32 = 0
    /// Its number among the row's slots of the same part.
    var ordinal: Int32
    /// The ordinal of the cell whose fields it shows, or -1.
    var owner: Int32

    /// A box that holds it however it is turned.
    var reach: CGRect {
        guard rotation != 0 else { return frame }
        let diagonal: CGFloat = hypot(frame.width, frame.height)
        return frame.insetBy(dx: (frame.width - diagonal) / 2, dy: (frame.height - diagonal) / 2)
    }
}

extension Slot {
    init(cell ordinal: Int, frame: CGRect) {
        self.init(frame: frame, ordinal: Int32(ordinal), owner: Int32(ordinal))
    }
}

/// The unit that a section repeats along its run: a top group, a flow layout's line, or a list's row.
final class Row {
    /// With more slots than this, a row is kept and indexed instead of being solved again and scanned.
    static let manySlots: Int = 128

    let axis: Axis
    let slots: [Slot]
    /// How many slots of each part it has.
    let counts: [Int]
    /// The room it takes, edge spacing included.
    let size: CGSize
    /// The group or line itself, from the row's corner.
    let frame: CGRect
    /// Where along the run its centre would be if it were full.
    let middle: CGFloat
    let guides: [LayoutGuide]

    private lazy var index: SlotIndex = .init(slots, axis: axis)

    var cellCount: Int { counts[0] }
    var length: CGFloat { size[axis] }
    var thickness: CGFloat { size[axis.cross] }

    init(
        axis: Axis, slots: [Slot], counts: [Int], size: CGSize, frame: CGRect? = nil, middle: CGFloat? = nil,
        guides: [LayoutGuide] = []
    ) {
        self.axis = axis
        self.slots = slots
        self.counts = counts
        self.size = size
        self.frame = frame ?? CGRect(origin: .zero, size: size)
        self.middle = middle ?? self.frame.middle(axis)
        self.guides = guides
    }

    /// How far anything sticks out of the room it takes, on each axis.
    var overhang: CGSize {
        var most: CGSize = .zero
        func include(_ box: CGRect) {
            most.width = max(most.width, -box.origin.x, box.end(.horizontal) - size.width)
            most.height = max(most.height, -box.origin.y, box.end(.vertical) - size.height)
        }
        for slot in slots { include(slot.reach) }
        include(frame)
        return most
    }

    /// Visits at least the slots that lie between `low` and `high` along the run.
    func forEachSlot(from low: CGFloat, to high: CGFloat, _ body: (Slot) throws -> Void) rethrows {
        guard slots.count > Self.manySlots else { return try slots.forEach(body) }
        for position in index.candidates(from: low, to: high, in: slots) { try body(slots[Int(position)]) }
    }
}

/// Makes a section's rows. The same arguments always give the same row.
protocol RowSource {
    /// One element of each part, with everything but its frame and number. The first is the cell.
    var parts: [LayoutElement] { get }
    var variation: RowVariation { get }

    /// The row that starts with item `first` and may take up to `available` items.
    /// Items before `measuredBelow` size themselves, and the others keep their estimate.
    func row(first: Int, available: Int, measuredBelow: Int) throws -> Row

    /// Adds what depends on an element's number.
    func refine(_ element: inout LayoutElement)
}

extension RowSource {
    func refine(_ element: inout LayoutElement) {}
}

/// Why one row of a section may differ from the next.
enum RowVariation {
    /// It does not, apart from the last.
    case uniform
    /// Cells size themselves, so rows are uniform until they are reached.
    case measured
    /// Frames come from the items' fields, so every row is solved at the start.
    case byItem
}
