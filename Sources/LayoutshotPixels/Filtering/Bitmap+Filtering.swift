extension Bitmap {
    /// This picture stretched to `width` by `height`, or only `region` of that.
    package func resized(width: Int, height: Int, region: PixelRect? = nil) -> Bitmap {
        let region: PixelRect = region ?? PixelRect(width: width, height: height)
        if (width, height) == (self.width, self.height) { return region == bounds ? self : cropped(to: region) }
        func taps(_ range: Range<Int>, from old: Int, to new: Int) -> Taps {
            Taps(.cubic, range: range, step: Double(old) / Double(new), limits: 0..<old)
        }
        return filtered(
            across: taps(region.x..<region.maxX, from: self.width, to: width),
            down: taps(region.y..<region.maxY, from: self.height, to: height))
    }

    /// A Gaussian blur with these standard deviations, in pixels. The cost grows with them, so shrink first for a wide
    /// one.
    package func blurred(across: Double, down: Double) -> Bitmap {
        filtered(
            across: Taps(.gaussian(deviation: across), range: 0..<width),
            down: Taps(.gaussian(deviation: down), range: 0..<height))
    }

    private func filtered(across: Taps, down: Taps) -> Bitmap {
        let columns: Range<Int> = across.sourceRange
        let present: Range<Int> = columns.clamped(to: 0..<width)
        let count: Int = across.starts.count
        guard !present.isEmpty, height > 0 else { return Bitmap(width: count, height: down.starts.count) }
        let line: UnsafeMutablePointer<SIMD4<Float>> = .allocate(capacity: columns.count + count)
        defer { line.deallocate() }
        line.initialize(repeating: .zero, count: columns.count + count)
        let mixed: UnsafeMutablePointer<SIMD4<Float>> = line + columns.count
        return Bitmap(width: count, height: down.starts.count) { result in
            for row in down.starts.indices {
                mixRows(
                    from: down.starts[row], weights: down.weights[row * down.length..<(row + 1) * down.length],
                    columns: present,
                    into: line + (present.lowerBound - columns.lowerBound))
                mixColumns(of: line, startingAt: columns.lowerBound, taps: across, into: mixed)
                pack(mixed, count: count, into: result + row * count)
            }
        }
    }

    private func mixRows(
        from first: Int, weights: ArraySlice<Float>, columns: Range<Int>, into line: UnsafeMutablePointer<SIMD4<Float>>
    ) {
        line.update(repeating: .zero, count: columns.count)
        let sums: UnsafeMutablePointer<Float> = UnsafeMutableRawPointer(line).assumingMemoryBound(to: Float.self)
        pixels.withUnsafeBytes { bytes in
            guard let start = bytes.baseAddress?.assumingMemoryBound(to: UInt8.self) else { return }
            for (row, weight) in zip(first..., weights) where weight != 0 && row >= 0 && row < height {
                let channels: UnsafePointer<UInt8> = start + (row * width + columns.lowerBound) * 4
                for index in 0..<columns.count * 4 { sums[index] += weight * Float(Int32(channels[index])) }
            }
        }
    }
}

private func mixColumns(
    of line: UnsafePointer<SIMD4<Float>>, startingAt origin: Int, taps: Taps,
    into mixed: UnsafeMutablePointer<SIMD4<Float>>
) {
    let length: Int = taps.length
    taps.weights.withUnsafeBufferPointer { weights in
        for (index, start) in taps.starts.enumerated() {
            let first: UnsafePointer<SIMD4<Float>> = line + (start &- origin)
            var sum: SIMD4<Float> = .zero
            for tap in 0..<length { sum += first[tap] * weights[index &* length &+ tap] }
            mixed[index] = sum
        }
    }
}

/// Rounds to bytes. A cubic overshoots, so each colour is held below its alpha.
private func pack(_ mixed: UnsafePointer<SIMD4<Float>>, count: Int, into row: UnsafeMutablePointer<UInt32>) {
    @inline(__always)
    func clamp(_ value: Float, to limit: Float) -> Float {
        let positive: Float = value > 0 ? value : 0
        return positive < limit ? positive : limit
    }
    // Adding 2^23 leaves the rounded value in the low bits, without the range checks of a conversion.
    @inline(__always)
    func round(_ value: Float) -> UInt32 { (value + 8_388_608).bitPattern & 0xFF }
    let channels: UnsafePointer<Float> = UnsafeRawPointer(mixed).assumingMemoryBound(to: Float.self)
    for index in 0..<count {
        let pixel: UnsafePointer<Float> = channels + index &* 4
        let alpha: Float = clamp(pixel[3], to: 255)
        let low: UInt32 = round(clamp(pixel[0], to: alpha)) | round(clamp(pixel[1], to: alpha)) << 8
        row[index] = low | round(clamp(pixel[2], to: alpha)) << 16 | round(alpha) << 24
    }
}
