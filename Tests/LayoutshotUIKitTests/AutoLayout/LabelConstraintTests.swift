import Layoutshot
import LayoutshotUIKit
import Testing

/// These use real fonts. One line is 1.19336 times the size, rounded up to a pixel, with its baseline at 0.95215.
@MainActor
struct LabelConstraintTests {
    private static let paragraph: String = "mmmm mmmm mmmm mmmm mmmm mmmm"

    /// The warnings of laying out a view of 300 x 200 at 2x.
    private func warnings(_ work: @escaping @MainActor (UIView) -> Void) throws -> [String] {
        try Scene(
            device: Device(width: 300, height: 400),
            view: {
                let root = UIView(frame: CGRect(x: 0, y: 0, width: 300, height: 200))
                work(root)
                root.layoutIfNeeded()
                return UIView(frame: root.frame)
            }
        ).warningRules()
    }

    private func label(_ text: String, size: CGFloat = 17, lines: Int = 1, in parent: UIView) -> UILabel {
        let label = UILabel()
        label.text = text
        label.font = .systemFont(ofSize: size)
        label.numberOfLines = lines
        label.translatesAutoresizingMaskIntoConstraints = false
        parent.addSubview(label)
        return label
    }

    @Test func aParagraphWrapsToTheWidthThatItGets() throws {
        let rules: [String] = try warnings { root in
            let text: UILabel = label(Self.paragraph, lines: 0, in: root)
            root.constrain("|-10-[t]-10-|", "V:|[t]-(>=0)-|", views: ["t": text])
            // A word is about 60 wide.
            expect(text.solvedFrame, 10, 0, 280, 41)
            let narrow: CGSize = root.systemLayoutSizeFitting(
                CGSize(width: 160, height: 0), withHorizontalFittingPriority: .required,
                verticalFittingPriority: .init(50))
            expect(narrow.height, equals: 61)
            root.frame.size.width = 500
            expect(text.solvedFrame, 10, 0, 480, 20.5)
        }
        expect(rules, equals: [])
    }

    @Test func aParagraphThatIsCutShortIsAsWideAsWhatShows() throws {
        let rules: [String] = try warnings { root in
            let text: UILabel = label(String(repeating: "m", count: 90), lines: 2, in: root)
            @MainActor func width(within limit: CGFloat) -> CGFloat {
                text.sizeThatFits(CGSize(width: limit, height: 999)).width
            }
            // A letter is about 15 wide, so most of these limits leave room over.
            let limits: [CGFloat] = [200, 203, 206, 209, 212]
            #expect(limits.count(where: { width(within: $0) < $0 }) >= 3)
            #expect(limits.allSatisfy { width(within: width(within: $0)) == width(within: $0) })
            text.removeFromSuperview()
        }
        expect(rules, equals: [])
    }

    @Test func baselinesAlignThroughStacks() throws {
        let rules: [String] = try warnings { root in
            let column = UIStackView(arrangedSubviews: [label("a", size: 28, in: root), label("b", in: root)])
            column.axis = .vertical
            column.translatesAutoresizingMaskIntoConstraints = false
            root.addSubview(column)
            let (first, last) = (label("c", size: 13, in: root), label("d", size: 13, in: root))
            root.constrain("|[s][f][l]", "V:|[s]", views: ["s": column, "f": first, "l": last])
            first.firstBaselineAnchor.constraint(equalTo: column.firstBaselineAnchor).isActive = true
            last.lastBaselineAnchor.constraint(equalTo: column.lastBaselineAnchor).isActive = true
            expect([first.solvedFrame.minY, last.frame.minY], [26.5 - 12.5, 33.5 + 16 - 12.5])
        }
        expect(rules, equals: [])
    }

    @Test func systemSpacingBetweenBaselinesIsTheLowerPitchPlusTwo() throws {
        let rules: [String] = try warnings { root in
            let labels: [UILabel] = (0..<3).map { _ in label("a", in: root) }
            for each in labels { each.font = .preferredFont(forTextStyle: .body) }
            let column = UIStackView(arrangedSubviews: Array(labels[..<2]))
            column.axis = .vertical
            column.isBaselineRelativeArrangement = true
            column.spacing = UIStackView.spacingUseSystem
            column.translatesAutoresizingMaskIntoConstraints = false
            root.addSubview(column)
            root.constrain("|[s][l]", "V:|[s]", views: ["s": column, "l": labels[2]])
            labels[2].firstBaselineAnchor.constraint(
                equalToSystemSpacingBelow: column.lastBaselineAnchor, multiplier: 2
            )
            .isActive = true
            expect(labels.map(\.solvedFrame.minY), [0, 24, 72])
        }
        expect(rules, equals: [])
    }

    @Test func aTieIsQuietWhileTheTextStaysPut() throws {
        func rules(_ alignment: NSTextAlignment) throws -> [String] {
            try warnings { root in
                let (name, value) = (label("Name", in: root), label("Value", in: root))
                value.textAlignment = alignment
                root.constrain("|[n][v]|", "V:|[n]", "V:|[v]", views: ["n": name, "v": value])
            }
        }
        expect(try rules(.right), equals: [])
        expect(try rules(.left), equals: ["ambiguous-layout"])
    }
}
