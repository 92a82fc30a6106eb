import Layoutshot
import LayoutshotDisplay
import Testing

@testable import LayoutshotUIKit

@MainActor
struct TextInputTests {
    private let line: CGFloat = 17 * 2444 / 2048

    @Test func aTextViewThatDoesNotScrollIsAsLargeAsItsTextAndInsets() throws {
        try withRealText { () throws in
            let view = UITextView()
            view.font = .systemFont(ofSize: 17)
            view.text = "a\nb"
            #expect(view.intrinsicContentSize.height == UIView.noIntrinsicMetric)
            view.isScrollEnabled = false
            expect([view.intrinsicContentSize.height], [170 / 3.0])
            let box = try view.paintedText(in: CGSize(width: 100, height: 200)).box
            #expect(box.minX == 5 && abs(box.minY - 8) < 0.34 && abs(box.width - 90) < 0.01)
            view.textContainer.maximumNumberOfLines = 1
            view.textContainerInset = .zero
            expect([view.sizeThatFits(CGSize(width: 100, height: 0)).height], [61 / 3.0])
        }
    }

    @Test func aFieldShowsItsPlaceholderItsTextOrBullets() throws {
        try withRealText { () throws in
            let field = UITextField()
            let size = CGSize(width: 200, height: 34)
            field.borderStyle = .roundedRect
            field.placeholder = "Name"
            field.keyboardType = .URL
            let empty = try field.paintedText(in: size)
            #expect(empty.block.string == "Name" && empty.color.alpha < 0.5 && empty.box.minX == 7)
            field.text = "pin"
            field.isSecureTextEntry = true
            #expect(try field.paintedText(in: size).block.string == "•••" && field.intrinsicContentSize.height == 34)
        }
    }

    @Test func aSearchBarCentresItsFieldAndNamesWhatItLacks() throws {
        let warnings = try withRealText { () throws in
            let bar = UISearchBar()
            bar.placeholder = "Search"
            bar.prompt = "Find a peak"
            let text = try bar.paintedText(in: CGSize(width: 300, height: bar.intrinsicContentSize.height))
            expect(bar.searchTextField.frame, 8, 10, 284, 44)
            #expect(text.block.string == "Search" && text.box.minX > 36)
        }
        #expect(warnings.count == 1 && warnings[0].contains("prompt"))
    }

    @Test func aStringIsMeasuredUnroundedAndWrapsOnlyWhenAsked() throws {
        try withRealText { () throws in
            let body: [NSAttributedString.Key: Any] = [.font: UIFont.preferredFont(forTextStyle: .body)]
            func height(_ options: NSStringDrawingOptions) -> CGFloat {
                let room = CGSize(width: 50, height: CGFloat.greatestFiniteMagnitude)
                return "one two".boundingRect(with: room, options: options, attributes: body, context: nil).height
            }
            expect(
                [height([]), height(.usesLineFragmentOrigin), height([.usesLineFragmentOrigin, .usesFontLeading])],
                [line, 2 * line, line + 22])
            #expect(("Hg" as NSString).size(withAttributes: body) == "Hg".size(withAttributes: body))
            expect(["".size(withAttributes: body).width, "".size(withAttributes: body).height], [0, line])
        }
    }

    @Test func anAttachmentTakesItsBounds() throws {
        try withRealText { () throws in
            let attachment = NSTextAttachment()
            attachment.image = UIImage(systemName: "star")
            attachment.bounds = CGRect(x: 0, y: -10, width: 30, height: 40)
            let size = NSAttributedString(attachment: attachment).size()
            #expect(abs(size.width - 30) < 0.01 && size.height == 40)
        }
    }
}
