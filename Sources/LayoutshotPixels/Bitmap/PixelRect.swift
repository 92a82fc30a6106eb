import Foundation

/// A rectangle of whole pixels, with the origin at the top left.
package struct PixelRect: Hashable, Sendable {
    package var x: Int
    package var y: Int
    package var width: Int
    package var height: Int

    package init(x: Int = 0, y: Int = 0, width: Int, height: Int) {
        self.x = x
        self.y = y
        self.width = width
        self.height = height
    }

    /// The rectangle between four edges; empty when they cross.
    package init(left: Int, top: Int, right: Int, bottom: Int) {
        self.init(x: left, y: top, width: max(0, right - left), height: max(0, bottom - top))
    }

    package var maxX: Int { x + width }
    package var maxY: Int { y + height }
    package var isEmpty: Bool { width <= 0 || height <= 0 }

    /// The number of pixels, or `Int.max` when that is too many to count.
    package var area: Int {
        let (product, overflowed): (Int, Bool) = width.multipliedReportingOverflow(by: height)
        return overflowed ? Int.max : product
    }

    /// With an odd side made one longer, as video needs.
    package var evenSized: PixelRect { PixelRect(x: x, y: y, width: width + width % 2, height: height + height % 2) }

    package func intersection(_ other: PixelRect) -> PixelRect {
        PixelRect(
            left: max(x, other.x), top: max(y, other.y), right: min(maxX, other.maxX), bottom: min(maxY, other.maxY))
    }

    package func contains(_ other: PixelRect) -> Bool { intersection(other) == other }

    /// Up to four rectangles that cover what `hole` leaves of this one.
    package func parts(outside hole: PixelRect) -> [PixelRect] {
        let cut: PixelRect = intersection(hole)
        guard !cut.isEmpty else { return [self] }
        return [
            PixelRect(left: x, top: y, right: maxX, bottom: cut.y),
            PixelRect(left: x, top: cut.maxY, right: maxX, bottom: maxY),
            PixelRect(left: x, top: cut.y, right: cut.x, bottom: cut.maxY),
            PixelRect(left: cut.maxX, top: cut.y, right: maxX, bottom: cut.maxY),
        ].filter { !$0.isEmpty }
    }

    package func union(_ other: PixelRect) -> PixelRect {
        PixelRect(
            left: min(x, other.x), top: min(y, other.y), right: max(maxX, other.maxX), bottom: max(maxY, other.maxY))
    }

    package func moved(x across: Int, y down: Int) -> PixelRect {
        PixelRect(x: x + across, y: y + down, width: width, height: height)
    }

    package func grown(x across: Int, y down: Int) -> PixelRect {
        PixelRect(left: x - across, top: y - down, right: maxX + across, bottom: maxY + down)
    }

    /// The pieces of at most `width` by `height` that make up this rectangle, row by row.
    package func pieces(width: Int, height: Int) -> [PixelRect] {
        stride(from: y, to: maxY, by: height).flatMap { top in
            stride(from: x, to: maxX, by: width).map { left in
                intersection(PixelRect(x: left, y: top, width: width, height: height))
            }
        }
    }
}

extension PixelRect {
    /// The box around the pixels in which two pictures of one size differ. If none do it is the first pixel, since a
    /// frame of an animation cannot be empty.
    init<Pixel: FixedWidthInteger>(changedFrom old: [Pixel], to new: [Pixel], width: Int) {
        var left: Int = width
        var right: Int = 0
        var top: Int? = nil
        var bottom: Int = 0
        old.withUnsafeBufferPointer { old in
            new.withUnsafeBufferPointer { new in
                guard let old = old.baseAddress, let start = new.baseAddress else { return }
                for y in 0..<new.count / width {
                    let before: UnsafePointer<Pixel> = old + y * width
                    let after: UnsafePointer<Pixel> = start + y * width
                    guard memcmp(before, after, width * MemoryLayout<Pixel>.stride) != 0 else { continue }
                    top = top ?? y
                    bottom = y + 1
                    left = (0..<left).first { before[$0] != after[$0] } ?? left
                    right = (right..<width).last { before[$0] != after[$0] }.map { $0 + 1 } ?? right
                }
            }
        }
        self =
            top.map { PixelRect(left: left, top: $0, right: right, bottom: bottom) } ?? PixelRect(width: 1, height: 1)
    }
}
