import Foundation
import LayoutshotPixels
import TestSupport
import Testing

struct PNGWritingTests {
    @Test(arguments: [Bitmap.Compression.compact, .fast], [true, false])
    func picturesComeBackExactly(compression: Bitmap.Compression, isOpaque: Bool) throws {
        for (width, height) in [(1, 40), (40, 1), (67, 32), (333, 97)] {
            let bitmap: Bitmap = .noise(width: width, height: height, seed: width, isOpaque: isOpaque)
            let file: Data = try bitmap.png(compression)
            #expect(try Bitmap(decoding: file) == bitmap)
            #expect(file[25] == (isOpaque ? 2 : 6) && file.range(of: Data("sRGB".utf8)) != nil)
        }
    }

    @Test(arguments: [Bitmap.Compression.compact, .fast])
    func anotherDecoderSeesTheSamePixels(compression: Bitmap.Compression) throws {
        let bitmap: Bitmap = .noise(width: 67, height: 100, seed: 5)
        let folder = try ScratchFolder()
        let path: String = try folder.write(bitmap.png(compression), to: "noise.png").path
        let run = try ProgramRun(
            "ffmpeg",
            ["-v", "error", "-err_detect", "crccheck+explode", "-i", path, "-f", "rawvideo", "-pix_fmt", "rgba", "-"])
        let expected: [UInt8] = bitmap.pixels.map(PixelColor.init).flatMap { [$0.red, $0.green, $0.blue, $0.alpha] }
            .map { UInt8($0) }
        #expect(run.errors == "" && run.outputBytes == Data(expected))
    }

    @Test func aBandCanStandAnywhere() throws {
        let part: Bitmap = .noise(width: 20, height: 7, seed: 6, isOpaque: true)
        let band = PNGBand(part, hasAlpha: false)
        var stream = PNGStream(width: 20, height: 14, hasAlpha: false)
        let file: Data = stream.opening + stream.add(band) + stream.add(band) + stream.closing
        #expect(try Bitmap(decoding: file).pixels == part.pixels + part.pixels)
    }

    @Test func notesComeBack() throws {
        let notes: [String: String] = ["Fonts": "Inter, 日本語", "Empty": ""]
        #expect(try ImageFile(Bitmap(width: 1, height: 1).png(text: notes)).text == notes)
    }

    @Test func anEmptyPictureIsRefused() {
        #expect(throws: ImageError.self) { try Bitmap(width: 0, height: 5).png() }
    }
}
