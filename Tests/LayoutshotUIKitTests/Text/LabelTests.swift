import Layoutshot
import LayoutshotDisplay
import Testing

@testable import LayoutshotUIKit

@MainActor
struct LabelTests {
    private final class PaddedLabel: UILabel {
        override func drawText(in rect: CGRect) { super.drawText(in: rect.insetBy(dx: 8, dy: 4)) }

        override func textRect(forBounds bounds: CGRect, limitedToNumberOfLines lines: Int) -> CGRect {
            super.textRect(forBounds: bounds.insetBy(dx: 8, dy: 4), limitedToNumberOfLines: lines).insetBy(
                dx: -8, dy: -4)
        }
    }

    private func label(_ text: String, lines: Int = 1) -> UILabel {
        let label = UILabel()
        label.text = text
        label.numberOfLines = lines
        return label
    }

    @Test func heightsFollowTheFontAndRoundUpToAPixel() throws {
        try withRealText { () throws in
            let (one, three) = (label("Hg"), label("a\nb\nc", lines: 0))
            expect([one.intrinsicContentSize.height, three.intrinsicContentSize.height], [61 / 3.0, 61])
            three.font = .preferredFont(forTextStyle: .body)
            let baselines = three.baselines(at: three.intrinsicContentSize)
            expect(
                [three.intrinsicContentSize.height, baselines.first, baselines.last], [193 / 3.0, 49 / 3.0, 181 / 3.0])
            #expect(UILabel().intrinsicContentSize == .zero)
        }
    }

    @Test func onlySeveralLinesWrap() throws {
        try withRealText { () throws in
            let text = label("one two three four")
            let narrow = CGSize(width: 80, height: 1)
            #expect(text.sizeThatFits(narrow) == text.intrinsicContentSize && text.intrinsicContentSize.width > 80)
            text.numberOfLines = 0
            #expect(text.sizeThatFits(narrow).width <= 80 && text.sizeThatFits(narrow).height == 122 / 3.0)
            text.preferredMaxLayoutWidth = 80
            #expect(text.intrinsicContentSize == text.sizeThatFits(narrow))
        }
    }

    @Test func textIsCentredAndGivesUpLinesThatDoNotFit() throws {
        try withRealText { () throws in
            let tall = try label("Hg").paintedText(in: CGSize(width: 100, height: 61))
            expect([tall.box.minY + 17 * 1950 / 2048], [(61 + 49) / 3.0])
            let low = try label("a\nb\nc", lines: 0).paintedText(in: CGSize(width: 100, height: 45))
            #expect(low.block.lineLimit == 2 && low.isTruncated)
        }
    }

    @Test func aSubclassMayInsetItsText() throws {
        try withRealText { () throws in
            let padded = PaddedLabel()
            padded.text = "Hg"
            let (plain, size) = (label("Hg").intrinsicContentSize, padded.intrinsicContentSize)
            expect(
                [size.width, size.height, try padded.paintedText(in: size).box.minX],
                [plain.width + 16, plain.height + 8, 8])
        }
    }

    @Test func shrinkingStopsAtTheLeastScale() throws {
        try withRealText { () throws in
            let text = label("A rather long title")
            let width = text.intrinsicContentSize.width
            text.adjustsFontSizeToFitWidth = true
            text.minimumScaleFactor = 0.5
            let fitted = try text.paintedText(in: CGSize(width: width * 0.8, height: 30))
            #expect(!fitted.isTruncated && (12.5...13.6).contains(fitted.block.font.size))
            let cut = try text.paintedText(in: CGSize(width: width * 0.3, height: 30))
            #expect(cut.isTruncated && cut.block.font.size == 8.5)
        }
    }

    @Test func stateChoosesTheColour() throws {
        try withRealText { () throws in
            let text = label("a")
            text.textColor = .red
            text.highlightedTextColor = .blue
            #expect(try text.paintedText(in: CGSize(width: 50, height: 30)).color == RGBA(255, 0, 0))
            text.isHighlighted = true
            #expect(try text.paintedText(in: CGSize(width: 50, height: 30)).color == RGBA(0, 0, 255))
        }
    }

    @Test func aFontFollowsTheTextSizeOnlyWhenAsked() throws {
        try withRealText(at: .xSmall) { () throws in
            let text = label("a")
            text.font = .preferredFont(forTextStyle: .body, compatibleWith: .init(preferredContentSizeCategory: .large))
            #expect(text.font.pointSize == 17)
            text.adjustsFontForContentSizeCategory = true
            #expect(text.font.pointSize == 14)
            let parent = UIView()
            parent.addSubview(text)
            parent.minimumContentSizeCategory = .medium
            #expect(text.font.pointSize == 16)
            // 19 between baselines, against 22.
            expect([UIFontMetrics.default.scaledValue(for: 17)], [44 / 3.0])
            #expect(UIFontMetrics.default.scaledFont(for: .systemFont(ofSize: 17)).pointSize == 15)
        }
    }
}
