import Foundation
import LayoutshotPixels
import TestSupport
import Testing

struct ImageErrorTests {
    private let noise: Bitmap = .noise(width: 40, height: 40, seed: 7, isOpaque: true)

    private func message(for file: Data) -> String {
        do { return "read \(try Bitmap(decoding: file).bounds)" } catch { return error.message }
    }

    @Test(arguments: [
        ("", "empty"), ("\0\0\0\u{18}ftypheic", "HEIC"), ("\0\0\0\u{18}ftypavif", "AVIF"), ("RIFF0000WEBPVP8 ", "WebP"),
        ("GIF89a", "GIF"), ("version https://git-lfs", "Git LFS pointer"), ("<?xml?>\n<svg>", "SVG"),
        ("<!doctype html><HTML>", "HTML"), ("title,image", "not a PNG or JPEG"),
    ])
    func namesOtherFormats(start: String, cause: String) {
        #expect(message(for: Data(start.utf8)).contains(cause))
    }

    @Test func noticesEveryTruncation() throws {
        for file in [try noise.png(), try SampleFiles.jpeg(noise)] {
            let lengths: [Int] = Array(stride(from: 4, to: file.count - 2, by: 53))
            #expect(lengths.filter { !message(for: file.prefix($0)).contains("cut short") } == [])
        }
    }

    @Test func noticesAChangedByteInAPNG() throws {
        var file: Data = try noise.png()
        file[500] ^= 1
        #expect(message(for: file).contains("damaged"))
        #expect(message(for: SampleFiles.png(height: 3, type: 2, lines: [0, 1, 2, 3, 4, 5, 6])).contains("damaged"))
    }

    @Test(arguments: [(10_001, 10_000), (0xFFFF_FFFF, 0xFFFF_FFFF), (1_000_001, 1)])
    func refusesAHugePictureFromItsHeader(width: Int, height: Int) {
        #expect(
            message(for: SampleFiles.png(width: width, height: height, type: 2, lines: [0])).contains("the limit is"))
    }

    @Test func mangledFilesAreReadAtTheirStatedSizeOrRefused() throws {
        var generator = SeededGenerator(seed: 8)
        let exif: Data = Data("Exif\0\0".utf8) + SampleFiles.exif(orientation: 6, isBigEndian: false)
        for sound in [try noise.png(), try SampleFiles.jpeg(noise, segments: [(0xE1, exif)])] {
            for _ in 0..<200 {
                var bytes: Data = sound
                for _ in 0..<2 {
                    bytes[Int.random(in: 0..<300, using: &generator)] = UInt8.random(in: 0...255, using: &generator)
                }
                guard let file = try? ImageFile(bytes), let bitmap = try? file.decoded() else { continue }
                #expect(bitmap.bounds == PixelRect(width: file.width, height: file.height))
            }
        }
    }

    @Test func aJPEGWithAnOddityIsJudgedByItsOwnEnd() throws {
        var file: Data = try SampleFiles.jpeg(noise, segments: [(0xFE, Data([0xFF, 0xD9]))])
        let tables = try #require(file.range(of: Data([0xFF, 0xDB])))
        file.insert(contentsOf: [1, 2, 3], at: tables.lowerBound)
        #expect(try Bitmap(decoding: file + Data(count: 4096)) == Bitmap(decoding: file))
        #expect(message(for: file.dropLast(20)).contains("cut short"))
    }
}
