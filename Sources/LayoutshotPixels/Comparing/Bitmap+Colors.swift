/// Compares two parts of pictures by their colours alone, for parts whose shapes may differ, as text in two fonts does.
extension Bitmap {
    /// Whether `box` has about the colours that `otherBox` has in `other`: the same ground, and no colour of its own.
    ///
    /// - Parameters:
    ///   - box: Part of this picture.
    ///   - other: Another picture.
    ///   - otherBox: Part of that.
    ///   - reach: Pixels by which a colour may have moved out of its box.
    package func hasColors(in box: PixelRect, like other: Bitmap, in otherBox: PixelRect, reach: Int) -> Bool {
        let mine: PixelRect = box.intersection(bounds)
        let theirs: PixelRect = otherBox.intersection(other.bounds)
        guard !mine.isEmpty, !theirs.isEmpty else { return true }
        return colors(in: mine, areFoundIn: other, theirs, reach: reach)
            && other.colors(in: theirs, areFoundIn: self, mine, reach: reach)
    }

    private func colors(in box: PixelRect, areFoundIn other: Bitmap, _ otherBox: PixelRect, reach: Int) -> Bool {
        if let ground = ground(of: box), other.count(of: ground, in: otherBox) * 8 <= otherBox.area { return false }
        let theirs: [Shade] = other.shades(in: otherBox.grown(x: reach, y: reach).intersection(other.bounds))
        return shades(in: box).allSatisfy { shade in
            // Thin letters never reach their full colour, so a rare shade may be further from its match.
            shade.count < 4 || theirs.contains { shade.steps(to: $0) <= (shade.count < 64 ? 2 : 1) }
        }
    }

    /// The pixels whose channels fall into the same three of eight steps.
    private struct Shade {
        let channels: SIMD3<Int>
        let count: Int

        func steps(to other: Shade) -> Int {
            max((channels &- other.channels).max(), (other.channels &- channels).max())
        }
    }

    private func shades(in box: PixelRect) -> [Shade] {
        var counts: [Int] = Array(repeating: 0, count: 512)
        forEachPixel(in: box) { pixel in
            let steps: SIMD4<Int32> = PixelDistance.channels(pixel) / 32
            let index: Int32 = steps.x * 64 + steps.y * 8 + steps.z
            counts[Int(index)] += 1
        }
        return counts.indices.filter { counts[$0] > 0 }.map { (index: Int) -> Shade in
            Shade(channels: SIMD3<Int>(index / 64, index / 8 % 8, index % 8), count: counts[index])
        }
    }

    /// The colour of more than half of the pixels, by Boyer and Moore's vote.
    private func ground(of box: PixelRect) -> UInt32? {
        var leader: UInt32 = 0
        var lead: Int = 0
        forEachPixel(in: box) { pixel in
            if lead == 0 { leader = pixel }
            lead += pixel == leader ? 1 : -1
        }
        return count(of: leader, in: box) * 2 > box.area ? leader : nil
    }

    /// Two libraries may round a blend differently, so one level does not count.
    private func count(of color: UInt32, in box: PixelRect) -> Int {
        var count: Int = 0
        forEachPixel(in: box) { if $0 == color || PixelDistance.levels($0, color) <= 1 { count += 1 } }
        return count
    }

    private func forEachPixel(in box: PixelRect, _ body: (UInt32) -> Void) {
        for y in box.y..<box.maxY {
            for x in box.x..<box.maxX { body(self[x, y]) }
        }
    }
}
