import Foundation
import TestSupport
import Testing

@testable import LayoutshotPixels

/// The files are decoded by ffmpeg.
struct GIFTests {
    private func decode(_ file: Data, named name: String, size: PixelRect) throws -> [Bitmap] {
        let folder = try ScratchFolder()
        let arguments: [String] = ["-v", "error", "-xerror", "-i", try folder.write(file, to: name).path]
        let run = try ProgramRun(
            "ffmpeg", arguments + ["-vsync", "0", "-f", "rawvideo", "-pix_fmt", "bgra", "-"])
        let pixels: [UInt32] = run.outputBytes.withUnsafeBytes { Array($0.bindMemory(to: UInt32.self)) }
        return stride(from: 0, to: pixels.count, by: size.area).map {
            Bitmap(width: size.width, height: size.height, pixels: Array(pixels[$0...].prefix(size.area)))
        }
    }

    private func throughGIF(_ pictures: [Bitmap]) throws -> [Bitmap] {
        var histogram = ColorHistogram()
        for picture in pictures { histogram.add(picture) }
        let ditherer = Ditherer(palette: Palette(for: histogram))
        let indexed: [IndexedPicture] = pictures.map(ditherer.indexes)
        var stream = GIFStream(
            width: pictures[0].width, height: pictures[0].height, palette: ditherer.palette, fps: 25)
        let frames: [Data] = zip(indexed, [nil] + indexed).map { stream.add(GIFStream.Frame($0, after: $1)) }
        return try decode(frames.reduce(stream.opening, +) + stream.closing, named: "a.gif", size: pictures[0].bounds)
    }

    /// Noise of 200 colours, which fills the table of strings many times; then parts of it change, or nothing does.
    private var noise: [Bitmap] {
        var random = SeededGenerator(seed: 9)
        var picture = Bitmap(width: 150, height: 130)
        let regions: [PixelRect] =
            [picture.bounds, PixelRect(width: 0, height: 0)]
            + (1...40).map { PixelRect(x: $0, y: 7, width: 250 / $0 % 100 + 1, height: $0) }
        return regions.map { region in
            for y in region.y..<region.maxY {
                for x in region.x..<region.maxX {
                    picture[x, y] = 0xFF00_0000 | UInt32.random(in: 0..<200, using: &random) * 0x01_3579
                }
            }
            return picture
        }
    }

    @Test func fewColoursComeBackExactly() throws {
        let pictures: [Bitmap] = noise
        #expect(try throughGIF(pictures) == pictures)
    }

    @Test func anAPNGComesBackExactly() throws {
        let pictures: [Bitmap] = noise
        var stream = APNGStream(
            width: 150, height: 130, hasAlpha: false, frameCount: pictures.count, fps: 30)
        let frames: [Data] = zip(pictures, [nil] + pictures).map {
            stream.add(APNGStream.Frame($0, after: $1, hasAlpha: false))
        }
        #expect(
            try decode(frames.reduce(stream.opening, +) + stream.closing, named: "a.apng", size: pictures[0].bounds)
                == pictures)
    }

    @Test func gradientsNeitherBandNorShimmerAndFlatColoursStayExact() throws {
        var first = Bitmap(width: 256, height: 288, filledWith: 0xFFF2_F2F7)
        for y in 0..<256 {
            for x in 0..<256 { first[x, y] = PixelColor(red: x, green: y, blue: 255 - (x + y) / 2).premultiplied }
        }
        var second: Bitmap = first
        for x in 0..<256 {
            second[x, 0] = 0xFF34_C759
            second[x, 287] = 0xFF34_C759
        }
        let frames: [Bitmap] = try throughGIF([first, second])
        let still = PixelRect(y: 1, width: 256, height: 286)
        #expect(frames[0].cropped(to: still) == frames[1].cropped(to: still))
        #expect(Set(frames[0].cropped(to: PixelRect(y: 256, width: 256, height: 32)).pixels) == [0xFFF2_F2F7])
        // 255 colours lie about 16 levels apart here, so undithered blocks would be up to 8 levels off.
        let errors: [Int] = PixelRect(x: 16, y: 16, width: 224, height: 224).pieces(width: 4, height: 4).map { block in
            let sum: Int = frames[0].cropped(to: block).pixels.reduce(0) { $0 + PixelColor(premultiplied: $1).red }
            return abs(sum - 16 * block.x - 24)
        }
        #expect(Double(errors.reduce(0, +)) / Double(errors.count * 16) < 1.5)
    }

    @Test func theNearestEntryIsThatOfAFullSearch() {
        var random = SeededGenerator(seed: 4)
        let palette = Palette(colors: (0..<255).map { _ in .random(in: 0...0xFF_FFFF, using: &random) })
        let misses: Int = (0..<300).count { _ in
            let wanted = SIMD3<Float>(color: .random(in: 0...0xFF_FFFF, using: &random))
            let distances: [Float] = palette.colors.map { Palette.distance(SIMD3(color: $0), wanted) }
            return distances[palette.nearest(to: wanted)] > (distances.min() ?? 0) * 1.0001
        }
        #expect(misses == 0)
    }
}
