import Foundation

extension PixelRect {
    /// The box around the pixels in which two pictures of one size differ. If none do it is the first pixel, since a
    /// frame of an animation cannot be empty.
    init<Pixel: FixedWidthInteger>(changedFrom old: [Pixel], to new: [Pixel], width: Int) {
        var (left, right, top, bottom): (Int, Int, Int?, Int) = (width, 0, nil, 0)
        old.withUnsafeBufferPointer { old in
            new.withUnsafeBufferPointer { new in
                guard let old = old.baseAddress, let start = new.baseAddress else { return }
                for y in 0..<new.count / width {
                    let (before, after): (UnsafePointer<Pixel>, UnsafePointer<Pixel>) = (
                        old + y * width, start + y * width
                    )
                    guard memcmp(before, after, width * MemoryLayout<Pixel>.stride) != 0 else { continue }
                    (top, bottom) = (top ?? y, y + 1)
                    left = (0..<left).first { before[$0] != after[$0] } ?? left
                    right = (right..<width).last { before[$0] != after[$0] }.map { $0 + 1 } ?? right
                }
            }
        }
        self =
            top.map { PixelRect(left: left, top: $0, right: right, bottom: bottom) } ?? PixelRect(width: 1, height: 1)
    }
}
