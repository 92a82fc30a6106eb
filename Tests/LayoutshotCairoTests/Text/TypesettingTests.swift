import Foundation
import LayoutshotCairo
import LayoutshotDisplay
import LayoutshotPixels
import TestSupport
import Testing

struct TypesettingTests {
    private let renderer: Renderer

    init() throws {
        renderer = try Samples.renderer()
    }

    private func measure(_ string: String, size: CGFloat = 17, lines: Int = 1, width: CGFloat = .infinity) throws
        -> TextMetrics
    {
        try renderer.fonts.measure(Samples.text(string, size: size, lines: lines), width: width)
    }

    /// The box around what `text` draws in a box 200 wide.
    private func inkBox(of text: TextBlock) throws -> PixelRect {
        let layer: Layer = Samples.layer(.text(text, .black, in: CGRect(x: 0, y: 0, width: 200, height: 60)))
        let bitmap: Bitmap = try renderer.bitmap(of: Samples.page(width: 200, height: 60, [layer]))
        let marks: [PixelRect] = bitmap.bounds.pieces(width: 1, height: 1).filter { bitmap[$0.x, $0.y] != .max }
        return marks.reduce(try #require(marks.first)) { $0.union($1) }
    }

    @Test(arguments: [
        ("", 1, 1, false), ("one two six", 0, 3, false), ("one two six", 2, 2, true), ("one two six", 3, 3, false),
        ("a\nb\r\nc\u{2028}d", 0, 4, false), ("a\nb\nc", 2, 2, true), ("one two\nsix ten", 3, 3, true),
        ("a\n", 1, 1, false),
    ])
    func countsLinesAcrossParagraphs(string: String, limit: Int, lines: Int, isTruncated: Bool) throws {
        let metrics: TextMetrics = try measure(string, lines: limit, width: 45)
        #expect(metrics.lineCount == lines && metrics.isTruncated == isTruncated)
        #expect(metrics.size.width <= 45.01 && metrics.size.height == CGFloat(lines) * 17 * 1.25)
    }

    @Test func leftOverParagraphsEndInAnEllipsis() throws {
        #expect(try measure("a\nb").size.width == measure("a…").size.width)
    }

    @Test(arguments: ["H", "ם"])
    func anEllipsisTakesOnlyItsOwnWidth(letter: String) throws {
        let expected: CGFloat = try measure(String(repeating: letter, count: 4)).size.width + measure("…").size.width
        let metrics: TextMetrics = try measure(String(repeating: letter, count: 20), width: expected + 6)
        #expect(metrics.isTruncated && abs(metrics.size.width - expected) < 1)
    }

    @Test func widthGrowsWithWeight() throws {
        let widths: [CGFloat] = try [400, 500, 600, 700, 900].map {
            try renderer.fonts.measure(Samples.text("Shelf", weight: $0), width: .infinity).size.width
        }
        #expect(zip(widths, widths.dropFirst()).allSatisfy(<))
    }

    @Test func textFitsItsOwnMeasuredWidth() throws {
        var generator = SeededGenerator(seed: 1)
        let words: [String] = ["a", "To", "AVATAR", "office", "well-kept", "9:41", "שלום", "مرحبا", "🎉", "Waveform,"]
        for _ in 0..<300 {
            let string: String = (0...Int.random(in: 0..<9, using: &generator))
                .compactMap { _ in words.randomElement(using: &generator) }.joined(separator: " ")
            let size: CGFloat = .random(in: 9...22, using: &generator)
            let first: TextMetrics = try measure(
                string, size: size, lines: 0, width: .random(in: 120...400, using: &generator))
            let second: TextMetrics = try measure(string, size: size, lines: first.lineCount, width: first.size.width)
            #expect(second == first, "\(string)")
        }
    }

    @Test(arguments: ["HHH", "םםם"])
    func alignsToTheSameSideInEitherDirection(string: String) throws {
        var text: TextBlock = Samples.text(string)
        #expect(try inkBox(of: text).x <= 2)
        text.alignment = .right
        #expect(try inkBox(of: text).maxX >= 198)
        text.alignment = .center
        #expect(try abs(inkBox(of: text).x + inkBox(of: text).maxX - 200) <= 2)
    }

    @Test func capitalsStandOnTheBaseline() throws {
        let baseline: CGFloat = try measure("H", size: 40).firstBaseline
        #expect(try inkBox(of: Samples.text("H", size: 40)).maxY == Int(baseline.rounded(.up)))
    }

    @Test func emojiAreAboutAsLargeAsTheFont() throws {
        #expect(try (18...26).contains(inkBox(of: Samples.text("🟥", size: 20)).width))
    }

    @Test func markupIsOnlyText() throws {
        #expect(try measure("<b></b>&amp;").size.width > 80)
    }

    @Test func theLongestWordFillsItsLines() throws {
        let letter: CGFloat = try measure("m").size.width
        #expect(try measure(String(repeating: "m", count: 10_000), lines: 0, width: letter * 50.5).lineCount == 200)
        let huge: CGFloat = try measure(String(repeating: "m", count: 10_000), size: 4080).size.width
        #expect(try abs(huge / (measure("m", size: 4080).size.width * 10_000) - 1) < 0.01)
    }

    @Test func refusesTextBeyondTheLimits() {
        let texts: [TextBlock] = [
            Samples.text("a\0b"), Samples.text(String(repeating: "a", count: 10_001)), Samples.text("a", size: 0),
            Samples.text("a", size: .nan), Samples.text("a", size: 4097), Samples.text("a", weight: .min),
        ]
        for text in texts { #expect(throws: DrawingError.self) { try renderer.fonts.measure(text, width: 100) } }
    }
}
