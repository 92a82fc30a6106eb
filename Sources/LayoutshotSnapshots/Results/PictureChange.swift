import Foundation
import LayoutshotPixels

/// Where the two pictures of a failure differ, for the report. Lengths are pixels.
package struct PictureChange: Codable, Hashable, Sendable {
    private static let shiftLimit: Int = 150

    /// Pixels to a point.
    let scale: Double
    /// `[x, y, width, height]` around the pixels that differ and did not merely move; nil when there are none.
    let area: SIMD4<Int32>?
    /// `[x, y, width, height, dx, dy]` for each box of the actual picture that moved there.
    let shifts: [[Int32]]

    /// - Parameters:
    ///   - comparison: With the shifts marked.
    ///   - found: What moved.
    ///   - scale: Pixels to a point.
    package init(_ comparison: PixelComparison, shifts found: PixelShifts, scale: CGFloat) {
        func numbers(_ box: PixelRect) -> [Int32] { [box.x, box.y, box.width, box.height].map { Int32(clamping: $0) } }
        let page: PixelRect = comparison.actualSize
        let changed: PixelRect = comparison.bounds(in: page)
        self.scale = Double(scale)
        area = changed.isEmpty ? nil : SIMD4(numbers(changed))
        shifts = found.shifts.filter { !$0.box.intersection(page).isEmpty }.prefix(Self.shiftLimit).map {
            numbers($0.box.intersection(page)) + [Int32(clamping: $0.dx), Int32(clamping: $0.dy)]
        }
    }

    var pixelShifts: [PixelShifts.Shift] {
        shifts.prefix(Self.shiftLimit).filter { $0.count == 6 }.map { $0.map(Int.init) }.map {
            PixelShifts.Shift(box: PixelRect(x: $0[0], y: $0[1], width: $0[2], height: $0[3]), dx: $0[4], dy: $0[5])
        }
    }
}
