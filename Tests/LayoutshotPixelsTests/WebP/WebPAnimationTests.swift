import Foundation
import Testing

@testable import LayoutshotPixels

struct WebPAnimationTests {
    /// Each `ANMF` chunk: half its x and y, its sides less one and its milliseconds, then its picture's chunks.
    private func frames(in file: Data) throws -> [(numbers: [Int], picture: Bitmap)] {
        func number(at start: Int, count: Int) -> Int {
            file[start..<start + count].reversed().reduce(0) { $0 << 8 | Int($1) }
        }
        var frames: [(numbers: [Int], picture: Bitmap)] = []
        var position: Int = 12
        while position < file.count {
            let end: Int = position + 8 + number(at: position + 4, count: 4)
            if file[position...].starts(with: "ANMF".utf8) {
                let body: Data = file[position + 24..<end]
                let length: Data = withUnsafeBytes(of: UInt32(body.count + 4).littleEndian) { Data($0) }
                let still: Data = Data("RIFF".utf8) + length + Data("WEBP".utf8) + body
                frames.append(
                    ((0..<5).map { number(at: position + 8 + 3 * $0, count: 3) }, try Bitmap(decoding: still)))
            }
            position = end + end % 2
        }
        return frames
    }

    @Test func aFrameHoldsOnlyWhatChangedAndLastsUntilTheNextChange() throws {
        let green = Bitmap(width: 50, height: 40, filledWith: 0xFF34_C759)
        var marked: Bitmap = green
        marked.fill(PixelRect(x: 33, y: 17, width: 17, height: 14), with: 0xFFFF_3B30)
        let pictures: [Bitmap] = [green, green, marked, marked, marked]
        let animation = try WebPAnimation(width: 50, height: 40, fps: 30)
        for (picture, previous) in zip(pictures, [nil] + pictures) {
            try animation.add(WebPAnimation.Frame(picture, after: previous, quality: 80))
        }
        let frames = try frames(in: animation.finish())
        try #require(frames.map(\.numbers) == [[0, 0, 49, 39, 67], [16, 8, 17, 15, 100]])
        let colors: [PixelColor] = frames.map { $0.picture.color(x: 8, y: 8) }
        #expect(abs(colors[0].green - 0xC7) <= 4 && abs(colors[1].red - 0xFF) <= 8 && abs(colors[1].green - 0x3B) <= 8)
    }
}
