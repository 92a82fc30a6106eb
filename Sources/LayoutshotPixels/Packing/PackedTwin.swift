import Foundation

/// A picture as what differs from another: blocks that are found elsewhere in that one, and blocks that are new.
package struct PackedTwin: Sendable {
    /// To be copied from the other picture, after all of it has been copied in place.
    package private(set) var copies: [PixelShifts.Shift] = []
    /// To be copied from `patch`.
    package private(set) var patched: [PixelRect] = []
    package private(set) var patch: PackedPicture?

    /// - Parameters:
    ///   - twin: The picture.
    ///   - base: The other.
    ///   - shifts: Where to look for its blocks in `base`.
    ///   - byteLimit: For the patch.
    package init(_ twin: Bitmap, over base: Bitmap, shifts: [PixelShifts.Shift], byteLimit: Int) throws {
        var runs: [(box: PixelRect, step: SIMD2<Int>?)] = []
        for block in twin.bounds.pieces(width: PackedPicture.blockSide, height: PackedPicture.blockSide)
        where !twin.has(block, of: base, movedBy: .zero) {
            let step: SIMD2<Int>? = shifts.lazy.filter { !$0.box.intersection(block).isEmpty }
                .map { SIMD2($0.dx, $0.dy) }.first { twin.has(block, of: base, movedBy: $0) }
            if let last = runs.last, last.step == step, last.box.y == block.y, last.box.maxX == block.x {
                runs[runs.count - 1].box.width += block.width
            } else {
                runs.append((block, step))
            }
        }
        for run in Self.joiningRows(of: runs) {
            if let step = run.step {
                copies.append(PixelShifts.Shift(box: run.box, dx: step.x, dy: step.y))
            } else {
                patched.append(run.box)
            }
        }
        guard let first = patched.first else { return }
        let box: PixelRect = patched.reduce(first) { $0.union($1) }
        var sheet = Bitmap(width: box.width, height: box.height, filledWith: .max)
        for part in patched { sheet.copy(twin.cropped(to: part), x: part.x - box.x, y: part.y - box.y) }
        patch = try PackedPicture(sheet, at: (box.x, box.y), byteLimit: byteLimit)
    }

    /// A run that repeats the one above it makes that one taller.
    private static func joiningRows(of runs: [(box: PixelRect, step: SIMD2<Int>?)]) -> [(
        box: PixelRect, step: SIMD2<Int>?
    )] {
        var joined: [(box: PixelRect, step: SIMD2<Int>?)] = []
        var lowest: [SIMD2<Int>: Int] = [:]
        for run in runs {
            let span = SIMD2<Int>(run.box.x, run.box.width)
            if let above = lowest[span], joined[above].box.maxY == run.box.y, joined[above].step == run.step {
                joined[above].box.height += run.box.height
            } else {
                lowest[span] = joined.count
                joined.append(run)
            }
        }
        return joined
    }
}

extension Bitmap {
    /// Whether `block` holds the pixels that `other` had `step` before it.
    fileprivate func has(_ block: PixelRect, of other: Bitmap, movedBy step: SIMD2<Int>) -> Bool {
        let source: PixelRect = block.moved(x: -step.x, y: -step.y)
        guard source.intersection(other.bounds) == source else { return false }
        for row in 0..<block.height {
            for column in 0..<block.width
            where self[block.x + column, block.y + row] != other[source.x + column, source.y + row] {
                return false
            }
        }
        return true
    }
}
