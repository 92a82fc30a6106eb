import CCodecs
import Foundation
import TestSupport
import Testing

@testable import LayoutshotPixels

struct ImageFileTests {
    /// By the published matrix, Display P3's (200, 100, 50) is sRGB's (215, 93, 31).
    private let inP3: UInt32 = 0xFFC8_6432
    private let inSRGB: UInt32 = 0xFFD7_5D1F

    private func expect(_ found: [UInt32], near expected: [UInt32], at place: SourceLocation = #_sourceLocation) {
        let isNear: Bool = zip(found, expected).allSatisfy { first, second in
            [0, 8, 16, 24].allSatisfy { (shift: UInt32) in
                abs(Int(first >> shift & 255) - Int(second >> shift & 255)) <= 2
            }
        }
        #expect(
            isNear && found.count == expected.count, "\(found.map { String($0, radix: 16) })", sourceLocation: place)
    }

    @Test func readsEveryKindOfPNG() throws {
        let palette: [PNGChunk] = [
            PNGChunk(type: "PLTE", body: Data([255, 0, 0, 0, 0, 255])), PNGChunk(type: "tRNS", body: Data([255, 128])),
        ]
        let files: [(file: Data, pixels: [UInt32])] = [
            (SampleFiles.png(depth: 1, type: 3, chunks: palette, lines: [0, 0x40]), [0xFFFF_0000, 0x8000_0080]),
            (SampleFiles.png(type: 0, lines: [0, 16, 200]), [0xFF10_1010, 0xFFC8_C8C8]),
            (SampleFiles.png(type: 4, lines: [0, 255, 51, 9, 0]), [0x3333_3333, 0]),
            (SampleFiles.png(width: 1, depth: 16, type: 2, lines: [0, 1, 1, 2, 2, 255, 255]), [0xFF01_02FF]),
            (SampleFiles.png(type: 2, lines: [4, 1, 2, 3, 1, 1, 1]), [0xFF01_0203, 0xFF02_0304]),
            (
                SampleFiles.png(type: 2, isInterlaced: true, lines: [0, 1, 2, 3, 0, 4, 5, 6]),
                [0xFF01_0203, 0xFF04_0506]
            ),
        ]
        for (file, pixels) in files { #expect(try Bitmap(decoding: file).pixels == pixels) }
    }

    @Test func readsEveryKindOfJPEG() throws {
        let orange = Bitmap(width: 16, height: 16, filledWith: inP3)
        // Inverted inks: no cyan, full magenta, half yellow, a fifth black.
        let inks = Bitmap(width: 16, height: 16, filledWith: 0xCC80_00FF)
        let files: [Data] = [
            try SampleFiles.jpeg(orange, sampling: TJSAMP_420), try SampleFiles.jpeg(orange, flags: TJFLAG_PROGRESSIVE),
            try SampleFiles.jpeg(orange, sampling: TJSAMP_GRAY), try SampleFiles.jpeg(inks, format: TJPF_CMYK),
        ]
        expect(try files.map { try Bitmap(decoding: $0)[8, 8] }, near: [inP3, inP3, 0xFF7C_7C7C, 0xFFCC_0066])
    }

    @Test func convertsProfilesToSRGB() throws {
        let profile: Data = SampleFiles.displayP3()
        let parts: [(marker: UInt8, body: Data)] = [
            (0xE2, Data("ICC_PROFILE\0".utf8) + [1, 2] + profile.prefix(100)),
            (0xE2, Data("ICC_PROFILE\0".utf8) + [2, 2] + profile.dropFirst(100)),
        ]
        func embed(_ profile: Data) -> [PNGChunk] {
            [PNGChunk(type: "iCCP", body: Data("Profile\0\0".utf8) + Bitmap.compress(Array(profile)))]
        }
        let files: [Data] = [
            try SampleFiles.jpeg(Bitmap(width: 8, height: 8, filledWith: inP3), segments: parts),
            SampleFiles.png(width: 1, type: 6, chunks: embed(profile), lines: [0, 200, 100, 50, 128]),
            SampleFiles.png(width: 1, type: 0, chunks: embed(SampleFiles.linearGray()), lines: [0, 128]),
            SampleFiles.png(width: 1, type: 2, chunks: embed(Data(count: 200)), lines: [0, 200, 100, 50]),
        ]
        expect(try files.map { try Bitmap(decoding: $0)[0, 0] }, near: [inSRGB, 0x806C_2F10, 0xFFBC_BCBC, inP3])
    }

    /// The stored picture is `1 2 3` above `4 5 6`.
    @Test(arguments: zip(1...8, ["123456", "321654", "654321", "456123", "142536", "415263", "635241", "362514"]))
    func turnsPicturesUpright(orientation: Int, order: String) throws {
        let exif: Data = SampleFiles.exif(orientation: UInt8(orientation), isBigEndian: orientation % 2 == 0)
        let file = try ImageFile(
            SampleFiles.png(
                width: 3, height: 2, type: 0, chunks: [PNGChunk(type: "eXIf", body: exif)],
                lines: [0, 1, 2, 3, 0, 4, 5, 6]))
        #expect(try file.decoded().pixels.map { String($0 & 255) }.joined() == order)
        #expect(try file.width == (orientation < 5 ? 3 : 2) && file.decoded().width == file.width)
    }

    @Test func decodesAPortraitPhotoSmall() throws {
        var stored = Bitmap(width: 65, height: 32, filledWith: 0xFF00_00FF)
        stored.fill(PixelRect(width: 32, height: 32), with: 0xFFFF_0000)
        let exif: Data = Data("Exif\0\0".utf8) + SampleFiles.exif(orientation: 6, isBigEndian: true)
        let small: Bitmap = try ImageFile(SampleFiles.jpeg(stored, segments: [(0xE1, exif)])).decoded(reduction: 8)
        #expect(small.bounds == PixelRect(width: 4, height: 9))
        expect([small[0, 0], small[3, 8]], near: [0xFFFF_0000, 0xFF00_00FF])
    }
}
