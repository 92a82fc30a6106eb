import Foundation
import LayoutshotCairo
import LayoutshotDisplay
import LayoutshotPixels
import TestSupport
import Testing

struct StyledTextTests {
    private let renderer: Renderer
    private let line: CGFloat = 2444 / 2048

    init() throws {
        renderer = try Samples.renderer()
    }

    private func run(_ string: String, size: CGFloat = 20, _ change: (inout TextBlock.Style) -> Void = { _ in })
        -> TextBlock.Run
    {
        var style = TextBlock.Style(font: TextBlock.Font(size: size))
        change(&style)
        return TextBlock.Run(string, style: style)
    }

    private func block(_ runs: TextBlock.Run...) -> TextBlock {
        TextBlock("", font: TextBlock.Font(size: 20), lineLimit: 0).showing(runs)
    }

    private func measure(_ text: TextBlock, width: CGFloat = .infinity) throws -> TextMetrics {
        try renderer.fonts.measure(text, width: width)
    }

    /// The box around the pixels of one colour.
    private func box(of color: UInt32, in text: TextBlock) throws -> PixelRect {
        let layer = Samples.layer(.text(text, .black, in: CGRect(x: 0, y: 0, width: 150, height: 60)))
        let bitmap = try renderer.bitmap(of: Samples.page(width: 150, height: 60, scale: 2, [layer]))
        let marks = bitmap.bounds.pieces(width: 1, height: 1).filter { bitmap[$0.x, $0.y] == color }
        return marks.reduce(try #require(marks.first)) { $0.union($1) }
    }

    @Test func runsWrapAsOneParagraphAndEachLineTakesItsLargestFont() throws {
        let text = block(run("HH ", size: 40), run("one two six ten"))
        let metrics = try measure(text, width: 110)
        #expect(metrics.lineCount == 2 && abs(metrics.size.height - 60 * line) < 1e-9)
        let parts =
            try measure(block(run("HH ", size: 40))).size.width + measure(block(run("one two six ten"))).size.width
        #expect(try abs(measure(text).size.width - parts) < 0.2)
    }

    @Test(arguments: [2.0, -0.5])
    func trackingFollowsEveryCharacter(tracking: Double) throws {
        let wider = try measure(block(run("HHHH") { $0.tracking = tracking })).size.width
        #expect(try abs(wider - measure(block(run("HHHH"))).size.width - 4 * tracking) < 0.02)
    }

    @Test func aParagraphStylePlacesLines() throws {
        let spaced = block(run("a\nb\nc") { $0.paragraph.lineSpacing = 5 })
        #expect(try abs(measure(spaced).size.height - (60 * line + 10)) < 1e-9)
        let tall = try measure(block(run("a\nb") { $0.paragraph.minimumLineHeight = 30 }))
        #expect(tall.size.height == 60 && abs(tall.firstBaseline - (30 - 20 * 494 / 2048)) < 1e-9)
        #expect(
            try (60...65).contains(box(of: 0xFF00_0000, in: block(run("H") { $0.paragraph.firstLineIndent = 30 })).x))
    }

    @Test func eachRunHasItsOwnColourAndRules() throws {
        let first = try measure(block(run("HH"))).size.width
        let struck = run("HH") { $0.strikethrough = TextBlock.Rule(.thick, color: Samples.red) }
        let rule = try box(of: 0xFFFF_0000, in: block(run("HH"), struck))
        #expect(abs(CGFloat(rule.x) - 2 * first) <= 1 && abs(CGFloat(rule.width) - 2 * first) <= 2)
        #expect(rule.maxY < 38 && rule.y > 20)
        let blue = try box(of: 0xFF00_00FF, in: block(run("HH"), run("HH") { $0.color = Samples.blue }))
        #expect(CGFloat(blue.x) > 2 * first)
    }

    @Test func aShadowHasTheShapeOfItsLetters() throws {
        let shadow = TextBlock.Shadow(color: Samples.red, offset: CGPoint(x: 0, y: 25), blur: 0)
        let text = block(run("HL") { $0.shadow = shadow })
        let (letters, cast) = try (box(of: 0xFF00_0000, in: text), box(of: 0xFFFF_0000, in: text))
        #expect(abs(cast.y - letters.y - 50) <= 1 && abs(cast.width - letters.width) <= 1)
    }

    @Test func anEllipsisGoesWhereItIsAskedFor() throws {
        var text = block(run("HHHHHHHH") { $0.color = Samples.red }, run("HHHHHHHHHHHH") { $0.color = Samples.blue })
        text.lineLimit = 1
        func red(_ overflow: TextBlock.Overflow) throws -> Int {
            text.overflow = overflow
            #expect(try measure(text, width: 150).isTruncated)
            return try box(of: 0xFFFF_0000, in: text).maxX
        }
        let (head, middle, tail) = try (red(.head), red(.middle), red(.tail))
        #expect(head < 40 && (100..<190).contains(middle) && tail > 200)
        #expect(try red(.clip) == tail)
    }

    @Test func monospacedTextHasOneAdvance() throws {
        let text = block(run("Will 10.") { $0.font.design = .monospaced })
        #expect(try abs(measure(text).size.width - 8 * 20 * 0.618) < 0.1)
    }
}
