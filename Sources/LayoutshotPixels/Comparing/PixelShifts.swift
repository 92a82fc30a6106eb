/// The parts of a picture that may only have moved since another.
package struct PixelShifts: Hashable, Sendable {
    package struct Shift: Hashable, Sendable {
        /// In the new picture.
        package var box: PixelRect
        /// From where it was to where it is.
        package let dx: Int
        package let dy: Int

        package init(box: PixelRect, dx: Int, dy: Int) {
            self.box = box
            self.dx = dx
            self.dy = dy
        }
    }

    package var shifts: [Shift] = []
    /// Where things left, or came into view, so that whatever differs there follows from the shifts.
    package var wakes: [PixelRect] = []
    /// Where that does not hold, and a pixel must be found where it came from.
    package var kept: [PixelRect] = []
    /// What stands still in front of the shifts, and may show them blurred.
    package var covers: [PixelRect] = []

    package init() {}
}

extension PixelComparison {
    /// A copy for `picture(over:)`, in which the pixels that `found` accounts for are marked as moved.
    package func marking(_ found: PixelShifts, expected: Bitmap, actual: Bitmap) -> PixelComparison {
        guard !found.shifts.isEmpty else { return self }
        var copy: PixelComparison = self
        for box in found.wakes { copy.replace(.different, with: .moved, in: box) }
        for box in found.kept { copy.replace(.moved, with: .different, in: box) }
        let width: Int = overlap.width
        for shift in found.shifts {
            let (dx, dy): (Int, Int) = (shift.dx, shift.dy)
            let visible: [PixelRect] = found.covers.reduce([shift.box]) { rest, cover in
                rest.flatMap { $0.parts(outside: cover) }
            }
            for part in visible {
                copy.forEachRun(in: part) { run, marks in
                    let y: Int = run.lowerBound / width
                    for index in run where marks[index] == .different || marks[index] == .same {
                        let x: Int = index - y * width
                        let isInside: Bool = x >= dx && x - dx < expected.width && y >= dy && y - dy < expected.height
                        if !isInside || expected[x - dx, y - dy] == actual[x, y] { marks[index] = .moved }
                    }
                }
                for cover in found.covers {
                    copy.replace(.different, with: .moved, in: cover.moved(x: dx, y: dy).intersection(part))
                }
            }
            for cover in found.covers { copy.replace(.different, with: .moved, in: cover.intersection(shift.box)) }
        }
        return copy
    }

    private mutating func replace(_ old: Mark, with new: Mark, in box: PixelRect) {
        forEachRun(in: box) { run, marks in
            for index in run where marks[index] == old { marks[index] = new }
        }
    }
}
