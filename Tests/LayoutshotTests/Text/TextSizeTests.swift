import Foundation
import Layoutshot
import LayoutshotCairo
import LayoutshotDisplay
import Testing

/// Templates' text with the real fonts.
struct TextSizeTests {
    private func scene(_ cell: Template) -> Scene {
        let layout = SectionLayout(group: .vertical(height: .estimated(10), subitems: [.item(height: .estimated(10))]))
        return Scene(device: .iPhone16, sections: [Section(cell: cell, items: 1, layout: layout)])
    }

    private func height(in scene: Scene) throws -> CGFloat {
        try #require(scene.frames().screen[.cell(section: 0, item: 0)]).frame.height
    }

    /// A line is 2444/2048 of the size, baselines are the style's pitch apart, and the whole rounds up to a pixel.
    @Test(arguments: [(TextStyle.body, 1, 61), (.body, 3, 193), (.footnote, 2, 101), (.largeTitle, 1, 122)])
    func aTextIsAsHighAsALabel(style: TextStyle, lines: Int, pixels: Int) throws {
        let text = Template.text(Array(repeating: "Hg", count: lines).joined(separator: "\n")).style(style).lines(0)
        #expect(try abs(height(in: scene(text)) * 3 - CGFloat(pixels)) < 1e-6)
    }

    @Test func anExtraFontIsUsedOnlyWhereItIsNamed() throws {
        let box = CGRect(x: 0, y: 0, width: 9, height: 9)
        let serif = TextBlock("a", font: .init(family: "Noto Serif", size: 10))
        let page = DisplayList(
            size: box.size, scale: 1, layers: [Layer(.drawing(Drawing([.text(serif, .black, in: box)])))])
        let path = try #require(FontLibrary().files(usedBy: page).first).path
        var brand = scene(Template.text("Hg").size(100))
        brand.extraFonts = [path]
        #expect(try abs(height(in: brand) - 359 / 3.0) < 1e-6)
        // Noto Serif's lines are 1.362 of its size.
        brand.fonts = [path]
        brand.extraFonts = []
        #expect(try abs(height(in: brand) - 409 / 3.0) < 1e-6)
    }
}
