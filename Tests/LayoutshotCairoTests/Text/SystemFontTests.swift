import Foundation
import LayoutshotCairo
import LayoutshotDisplay
import LayoutshotPixels
import TestSupport
import Testing

struct SystemFontTests {
    private let renderer: Renderer

    init() throws {
        renderer = try Samples.renderer()
    }

    private func block(_ string: String, size: CGFloat = 17, weight: Int = 400) -> TextBlock {
        TextBlock(string, font: TextBlock.Font(size: size, weight: weight), lineLimit: 0)
    }

    private func size(of text: TextBlock, width: CGFloat = .infinity) throws -> CGSize {
        try renderer.fonts.measure(text, width: width).size
    }

    private func page(_ text: TextBlock, width: CGFloat = 200, scale: CGFloat = 2) -> DisplayList {
        let box = CGRect(x: 0, y: 20, width: width, height: 60)
        return Samples.page(width: width, height: 100, scale: scale, [Samples.layer(.text(text, .black, in: box))])
    }

    @Test(arguments: [(10.0, 1, 0.0), (17, 4, 0), (17, 3, 1.713), (13, 2, 2.486)])
    func leadingGoesOnlyBetweenLines(size: Double, lines: Int, leading: Double) throws {
        var text = block(Array(repeating: "Åg", count: lines).joined(separator: "\n"), size: size)
        text.font.leading = leading
        let metrics = try renderer.fonts.measure(text, width: 99)
        #expect(abs(metrics.size.height - (Double(lines) * (size * 2444 / 2048 + leading) - leading)) < 1e-9)
        #expect(abs(metrics.firstBaseline - size * 1950 / 2048) < 1e-9)
        #expect(abs(metrics.lastDescent - size * 494 / 2048) < 1e-9)
    }

    /// Plain Inter was this much wider than labels on a phone.
    @Test(arguments: [(10.0, -2.7), (12, 0.4), (13, 1.1), (15, 3.8), (17, 5.1), (28, 10.5)])
    func onlyTheStandInIsFitted(size: Double, percent: Double) throws {
        let fitted = block("Seven ships are waiting in the harbour", size: size)
        var named = fitted
        named.font.family = "Inter"
        #expect(try abs(self.size(of: named).width / self.size(of: fitted).width - 1 - percent / 100) < 0.012)
    }

    @Test func pinningTheInstalledFontsChangesNothing() throws {
        let list = page(block("Row 12 of 30 🎉 שלום"))
        let paths = try renderer.fonts.files(usedBy: list).map(\.path)
        for files in [paths, paths.reversed()] + paths.map({ [$0] }) {
            let pinned = Renderer(fonts: try FontLibrary(files: files), images: { _ in Data() })
            #expect(try pinned.bitmap(of: list) == renderer.bitmap(of: list), "\(files)")
        }
    }

    @Test(arguments: [100, 400, 600, 700, 900], [9.0, 17, 28, 60])
    func lettersStayApart(weight: Int, size: Double) throws {
        let word = "minimumHILL1080"
        let bitmap = try renderer.bitmap(
            of: page(block(word, size: size, weight: weight), width: 11 * size, scale: 60 / size + 1))
        let isInked = (0..<bitmap.width).map { x in (0..<bitmap.height).contains { bitmap[x, $0] & 0xFF < 160 } }
        #expect(zip([false] + isInked, isInked).count { !$0 && $1 } == word.count)
    }

    @Test func aWrappedLineCountsItsSpaceWithoutBreakingForIt() throws {
        let word = try size(of: block("harbour")).width
        let spaced = try size(of: block("harbour ")).width
        #expect(try abs(size(of: block("harbour pilot"), width: spaced + 9).width - spaced) < 0.02)
        let two = try size(of: block("a harbour")).width
        #expect(try renderer.fonts.measure(block("a harbour pilot"), width: two).lineCount == 2 && word < spaced)
    }

    @Test(arguments: [("4x4", "4×4"), ("a -> b", "a → b"), ("a => b", "a ⇒ b"), ("a <- b", "a ← b")])
    func typedCharactersAreNotRedrawnAsOthers(typed: String, sign: String) throws {
        for family in [nil, "Inter", "Inter Display"] {
            var texts = [block(typed), block(sign)]
            for place in texts.indices { texts[place].font.family = family }
            #expect(try renderer.bitmap(of: page(texts[0])) != renderer.bitmap(of: page(texts[1])))
        }
    }

    @Test func onlyASoftHyphenLeavesAHyphen() throws {
        func width(_ string: String) throws -> CGFloat { try size(of: block(string), width: 100).width }
        #expect(try abs(width("Wasserfall\u{AD}wandern") - width("Wasserfall\u{2010}")) < 0.5)
        #expect(try abs(width("Wan\u{AD}dern") - width("Wandern")) < 0.1)
        #expect(try abs(width("mmmmmmmmmm") - width("mmmmmmm")) < 0.01)
    }

    @Test(arguments: ["ကျွန်ုပ် သင်္ကြန်", "བསྒྲུབས", "ខ្ញុំស្រឡាញ់", "ปี่ญี่ปุ่น", "إِيَّاكَ", "ठूँठ हिन्दी", "ẪỖ", "a\u{301}\u{302}\u{303}\u{304}"])
    func aLineHoldsAllItsInk(string: String) throws {
        let text = block(string, size: 22)
        let bottom = try 20 + size(of: text).height
        let bitmap = try renderer.bitmap(of: page(text))
        let rows = (0..<bitmap.height).filter { y in (0..<bitmap.width).contains { bitmap[$0, y] != .max } }
        #expect(try #require(rows.first) >= 40 && Double(#require(rows.last)) < bottom * 2)
    }

    @Test func equivalentStringsAreDifferentKeys() {
        #expect("\u{795E}" == "\u{FA19}" && block("\u{795E}") != block("\u{FA19}"))
        #expect(ImageName("\u{E9}.png") != ImageName("e\u{301}.png") && block("é") == block("é"))
    }

    @Test(arguments: [0xFFFE, 0xFFFF, 0xFDD0, 0x10FFFF])
    func aNoncharacterReachesAPDF(value: Int) throws {
        let string = "a\(try #require(Unicode.Scalar(value)))b"
        let document = try PDFDocument(renderer: renderer, title: string) { _ in }
        try document.add(page(block(string)))
        #expect(throws: Never.self) { try document.finish() }
    }
}
