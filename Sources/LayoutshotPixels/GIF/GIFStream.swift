import Foundation

/// Joins frames into a GIF that loops: `opening`, then what `add` returns for each frame, then `closing`.
package struct GIFStream: Sendable {
    /// The part of a picture that differs from the one before, compressed.
    package struct Frame: Sendable {
        let region: PixelRect
        let codes: [UInt8]

        package init(_ picture: IndexedPicture, after previous: IndexedPicture?) {
            let whole = PixelRect(width: picture.width, height: picture.indexes.count / picture.width)
            region =
                previous.map { PixelRect(changedFrom: $0.indexes, to: picture.indexes, width: picture.width) } ?? whole
            let part: [UInt8] = picture.indexes(in: region)
            guard let old = previous?.indexes(in: region) else {
                codes = LZW.compress(part)
                return
            }
            // Leaving out what has not changed pays when little has, and costs when everything scrolls.
            let tried: [UInt8] = Self.sample(of: part)
            let plain: [UInt8] = LZW.compress(tried)
            let sparse: [UInt8] = LZW.compress(Self.markingUnchanged(in: tried, since: Self.sample(of: old)))
            if tried.count == part.count {
                codes = sparse.count < plain.count ? sparse : plain
            } else {
                codes = LZW.compress(sparse.count < plain.count ? Self.markingUnchanged(in: part, since: old) : part)
            }
        }

        /// Short runs from all over `indexes`, a 24th of them in all; the whole of a few.
        private static func sample(of indexes: [UInt8]) -> [UInt8] {
            guard indexes.count > 1 << 15 else { return indexes }
            return stride(from: 0, to: indexes.count, by: 24 * 256).reduce(into: []) {
                $0 += indexes[$1...].prefix(256)
            }
        }

        private static func markingUnchanged(in new: [UInt8], since old: [UInt8]) -> [UInt8] {
            let mark: UInt8 = GIFStream.unchanged
            return [UInt8](unsafeUninitializedCapacity: new.count) { marked, count in
                let result: UnsafeMutableBufferPointer<UInt8> = marked
                new.withUnsafeBufferPointer { new in
                    old.withUnsafeBufferPointer { old in
                        for place in 0..<new.count { result[place] = old[place] == new[place] ? mark : new[place] }
                    }
                }
                count = new.count
            }
        }
    }

    /// Browsers slow down frames that last less than 20 ms.
    package static let highestFrameRate: Int = 50
    package static let longestSide: Int = 65_535
    private static let unchanged: UInt8 = .init(Palette.capacity)

    package let opening: Data
    package let closing: Data = .init([0x3B])
    private let fps: Int
    private var frameCount: Int = 0

    package init(width: Int, height: Int, palette: Palette, fps: Int) {
        self.fps = fps
        let colors: [UInt32] = palette.colors + Array(repeating: 0, count: 256 - palette.colors.count)
        var bytes: [UInt8] = Array("GIF89a".utf8) + Self.words([width, height]) + [0xF7, 0, 0]
        for color in colors { bytes += [16, 8, 0].map { UInt8(truncatingIfNeeded: color >> $0) } }
        bytes += [0x21, 0xFF, 11] + Array("NETSCAPE2.0".utf8)
        opening = Data(bytes + [3, 1, 0, 0, 0])
    }

    package mutating func add(_ frame: Frame) -> Data {
        // Delays are hundredths of a second. Rounding the times, not the delays, keeps their sum right.
        func hundredths(atFrame index: Int) -> Int { (200 * index + fps) / (2 * fps) }
        let delay: Int = hundredths(atFrame: frameCount + 1) - hundredths(atFrame: frameCount)
        let keepsAndShowsThrough: UInt8 = frameCount == 0 ? 0x04 : 0x05
        frameCount += 1
        let region: PixelRect = frame.region
        var bytes: [UInt8] = [0x21, 0xF9, 4, keepsAndShowsThrough] + Self.words([delay])
        bytes += [Self.unchanged, 0, 0x2C] + Self.words([region.x, region.y, region.width, region.height])
        bytes += [0, 8]
        bytes.reserveCapacity(frame.codes.count / 255 * 256 + 512)
        for start in stride(from: 0, to: frame.codes.count, by: 255) {
            let block: ArraySlice<UInt8> = frame.codes[start..<min(start + 255, frame.codes.count)]
            bytes.append(UInt8(block.count))
            bytes += block
        }
        bytes.append(0)
        return Data(bytes)
    }

    private static func words(_ numbers: [Int]) -> [UInt8] {
        numbers.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }
    }
}

extension IndexedPicture {
    fileprivate func indexes(in region: PixelRect) -> [UInt8] {
        guard region.area < indexes.count else { return indexes }
        var part: [UInt8] = []
        part.reserveCapacity(region.area)
        for y in region.y..<region.maxY { part += indexes[y * width + region.x..<y * width + region.maxX] }
        return part
    }
}
