import Layoutshot
import LayoutshotCairo
import LayoutshotDisplay
import TestSupport
import Testing

@testable import LayoutshotUIKit

@MainActor
struct AttributedTextTests {
    private let room = CGSize(width: 300, height: 100)

    @Test func attributesBecomeRunsOverTheLabelsOwnStyle() throws {
        let warnings = try withRealText { () throws in
            let text = NSMutableAttributedString()
            text.append(NSAttributedString(string: "🎉 Now "))
            text.append(
                NSAttributedString(string: "$5", attributes: [.font: UIFont.boldSystemFont(ofSize: 30), .kern: 2]))
            text.addAttributes(
                [
                    .strikethroughStyle: NSUnderlineStyle.single.rawValue, .foregroundColor: UIColor.red,
                    .strokeWidth: -2.0,
                ],
                range: NSRange(location: 3, length: 3))
            let label = UILabel()
            label.accessibilityIdentifier = "price"
            label.attributedText = text
            let runs = try label.paintedText(in: room).block.runs
            #expect(runs.map(\.string) == ["🎉 ", "Now", " ", "$5"] && runs.map(\.style.font.size) == [17, 17, 17, 30])
            #expect(runs[1].style.color == RGBA(255, 0, 0) && runs[1].style.strikethrough != nil)
            #expect(runs[3].style.tracking == 2 && label.intrinsicContentSize.height == 36)
            label.font = .systemFont(ofSize: 10)
            #expect(label.intrinsicContentSize.height == 12 && NSAttributedString().length == 0)
        }
        #expect(warnings.count == 1 && warnings[0].contains("NSStrokeWidth in price"))
    }

    @Test func aParagraphStyleGoesBeforeEarlierSettings() throws {
        try withRealText { () throws in
            let style = NSMutableParagraphStyle()
            style.lineSpacing = 6
            let label = UILabel()
            label.numberOfLines = 2
            label.attributedText = NSAttributedString(string: "a\nb", attributes: [.paragraphStyle: style])
            style.lineSpacing = 100
            expect([label.intrinsicContentSize.height], [140 / 3.0])
            #expect(try label.paintedText(in: room).block.overflow == .words)
            label.lineBreakMode = .byTruncatingMiddle
            #expect(try label.paintedText(in: room).block.overflow == .middle)
        }
    }

    @Test func anAttributedStringCrossesOverAndBack() {
        var container = AttributeContainer([.kern: 1.5, .underlineStyle: 1])
        container.font = UIFont.systemFont(ofSize: 22)
        container.foregroundColor = .red
        let text = AttributedString("Buy", attributes: container) + AttributedString(" now")
        let bridged = NSAttributedString(text)
        #expect((bridged.attribute(.font, at: 0, effectiveRange: nil) as? UIFont)?.pointSize == 22)
        #expect(container.kern == 1.5 && container.underlineStyle == .single && AttributedString(bridged) == text)
    }

    @Test func aDescriptorChangesAFontAndKeepsItsStyle() throws {
        let warnings = try withRealText { () throws in
            let body = UIFontDescriptor.preferredFontDescriptor(withTextStyle: .body)
            let bold = UIFont(descriptor: try #require(body.withSymbolicTraits([.traitBold, .traitItalic])), size: 0)
            #expect(bold.fontName == ".SFUI-SemiboldItalic" && abs(bold.lineHeight + bold.leading - 22) < 1e-9)
            let heavy = body.addingAttributes([
                .traits: [UIFontDescriptor.TraitKey.weight: UIFont.Weight.heavy],
                .featureSettings: [[UIFontDescriptor.FeatureKey.type: kNumberSpacingType, .selector: 0]],
            ])
            #expect(heavy.recipe.font.weight == 800 && heavy.recipe.font.hasTabularDigits)
            #expect(UIFont(name: "Avenir-Black", size: 9)?.cssWeight == 900)
        }
        #expect(warnings.count == 1 && warnings[0].contains("'Avenir-Black'"))
    }

    @Test func aBundledFontHasItsOwnMetricsAndIsNotTheDefault() throws {
        let serif = TextBlock("a", font: .init(family: "Noto Serif", size: 10))
        let layer = Layer(.drawing(Drawing([.text(serif, .black, in: CGRect(origin: .zero, size: room))])))
        let file = try #require(FontLibrary().files(usedBy: DisplayList(size: room, scale: 1, layers: [layer])).first)
        let folder = try ScratchFolder()
        try FileManager.default.copyItem(at: URL(fileURLWithPath: file.path), to: folder["Brand.ttf"])
        let warnings = try withRealText { () throws in
            AppBundle.$substitute.withValue(folder.url) {
                let label = UILabel()
                label.text = "Hg"
                #expect(label.intrinsicContentSize.height == 61 / 3.0)
                label.font = UIFont(name: "NotoSerif-Regular", size: 100)
                // Its hhea table has an ascender of 1069 and a descender of -293, in thousandths.
                #expect(label.font.familyName == "Noto Serif" && abs(label.font.ascender - 106.9) < 0.01)
                expect([label.intrinsicContentSize.height], [409 / 3.0])
            }
        }
        #expect(warnings.isEmpty)
    }
}
