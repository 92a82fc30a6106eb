import Layoutshot
import TestSupport
import Testing

@testable import LayoutshotUIKit

@MainActor
struct ExclusionPathTests {
    private static let words = String(repeating: "mum ", count: 40)

    private static func textView(around box: CGRect, lines: Int = 0) -> UITextView {
        let view = UITextView(frame: CGRect(x: 0, y: 0, width: 200, height: 400))
        view.font = .systemFont(ofSize: 17)
        view.text = words
        view.textContainerInset = .zero
        view.textContainer.lineFragmentPadding = 0
        view.textContainer.maximumNumberOfLines = lines
        view.textContainer.lineBreakMode = .byTruncatingTail
        view.textContainer.exclusionPaths = [UIBezierPath(rect: box)]
        return view
    }

    @Test func linesBesideAPathAreShorterAndNoWordIsLost() throws {
        let warnings = try withRealText {
            // A line is 20.3 points high, so the box reaches into two.
            let view = Self.textView(around: CGRect(x: 0, y: 0, width: 80, height: 30))
            let texts = try ViewPainter.look(of: view, size: view.bounds.size, scale: 3).texts
            expect(texts.map { $0.frame.minX }, equals: [80, 80, 0])
            expect(texts.map { $0.frame.minY.rounded() }, equals: [0, 20, 41])
            expect(texts.map(\.string).joined(), equals: Self.words)
            expect(texts.map(\.isTruncated), equals: [false, false, false])
        }
        expect(warnings, equals: [])
    }

    @Test func theLastLineIsCutShortOfAPath() throws {
        try withRealText {
            let view = Self.textView(around: CGRect(x: 150, y: 30, width: 200, height: 20), lines: 2)
            let texts = try ViewPainter.look(of: view, size: view.bounds.size, scale: 3).texts
            expect(texts.map { $0.frame.width.rounded() }, equals: [200, 150])
            expect(texts.map(\.isTruncated), equals: [false, true])
            expect(view.sizeThatFits(CGSize(width: 200, height: 0)).height.rounded(), equals: 41)
        }
    }

    @Test func aContainerIsAsWideAsItsViewsInsetsLeave() throws {
        try withRealText {
            let view = Self.textView(around: .zero)
            view.textContainerInset.left = 30
            expect(view.textContainer.size.width, equals: 170)
        }
    }
}
