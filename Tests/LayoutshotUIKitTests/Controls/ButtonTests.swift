import Layoutshot
import LayoutshotUIKit
import Testing

@MainActor
struct ButtonTests {
    private typealias Picture = ViewPicture

    /// 20 points square.
    private var square: UIImage { UIImage(data: Picture.png(20, 20) { _, _ in 0xFFFF_0000 })! }

    private func laidOut(_ button: UIButton) -> UIButton {
        button.sizeToFit()
        button.layoutIfNeeded()
        return button
    }

    @Test func aTouchUpInsideRunsThePrimaryActionOnce() {
        var count = 0
        let button = UIButton(configuration: .plain(), primaryAction: UIAction { _ in count += 1 })
        button.sendActions(for: .touchDown)
        button.sendActions(for: .touchUpInside)
        #expect(count == 1)
        button.sendActions(for: [.touchUpInside, .primaryActionTriggered])
        #expect(count == 2)
    }

    @Test func aClassicTitleHasSixPointsAboveAndBelowAndIsAtLeastThirtyWide() throws {
        let numbers = try Picture.measure {
            [UIButton.ButtonType.system, .custom].flatMap { type -> [CGFloat] in
                let button = UIButton(type: type)
                button.setTitle("i", for: .normal)
                return [
                    button.titleLabel!.font.pointSize, button.intrinsicContentSize.width,
                    button.intrinsicContentSize.height,
                ]
            }
        }
        expect(numbers, [15, 30, 30, 18, 30, 34])
    }

    @Test func contentInsetsSurroundTheTitleInWholePoints() throws {
        let spare = try Picture.measure { () -> [CGFloat] in
            let button = UIButton(type: .system)
            button.setTitle("Follow", for: .normal)
            button.titleLabel?.font = .systemFont(ofSize: 17)
            button.contentEdgeInsets = UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 4)
            let size = button.intrinsicContentSize
            return [size.width - button.titleLabel!.intrinsicContentSize.width.rounded(.up), size.height]
        }
        expect(spare, [6, 25])
    }

    @Test func aClassicImageLeadsTheTitleAndItsInsetsMoveIt() throws {
        func imageX(_ direction: LayoutDirection) throws -> [CGFloat]? {
            let change: (inout Scene) -> Void = { $0.direction = direction }
            return try Picture.measure(change) {
                let button = UIButton().sized(150, 40)
                button.setImage(square, for: .normal)
                button.setTitle("Go", for: .normal)
                button.contentHorizontalAlignment = .leading
                button.imageEdgeInsets.top = 10
                button.layoutIfNeeded()
                return [button.imageView!.frame.minX, button.imageView!.frame.minY]
            }
        }
        expect(try imageX(.leftToRight), [0, 15])
        expect(try imageX(.rightToLeft), [130, 15])
    }

    @Test func aStateWithoutContentTakesTheNormalOne() throws {
        let titles = try Picture.measure { () -> [String?] in
            let button = UIButton()
            button.setTitle("Follow", for: .normal)
            button.setTitle("Following", for: .selected)
            button.isSelected = true
            let selected = button.titleLabel?.text
            button.isHighlighted = true
            return [selected, button.titleLabel?.text]
        }
        #expect(titles == ["Following", "Follow"])
    }

    @Test func onlyASystemButtonTintsItsImage() throws {
        let colors = try [UIButton.ButtonType.system, .custom].map { type in
            try Picture {
                let button = UIButton(type: type)
                button.tintColor = .green
                button.setImage(square, for: .normal)
                return laidOut(button)
            }[10, 10]
        }
        #expect(colors == [Picture.green, Picture.red])
    }

    nonisolated static let sizes: [(UIButton.Configuration.Size, [CGFloat])] = [
        (UIButton.Configuration.Size.medium, [12, 7, 34.333_333_3]), (.small, [10, 5, 28]), (.mini, [10, 5, 28]),
        (.large, [20, 15, 50.333_333_3]),
    ]

    @Test(arguments: sizes)
    func aConfiguredButtonIsItsTitlePlusItsInsets(size: UIButton.Configuration.Size, wanted: [CGFloat]) throws {
        let numbers = try Picture.measure(scale: 3) { () -> [CGFloat] in
            var configuration = UIButton.Configuration.filled()
            configuration.title = "Title"
            configuration.buttonSize = size
            let button = laidOut(UIButton(configuration: configuration))
            let title = button.titleLabel!.frame
            return [title.minX, title.minY, button.frame.height, button.frame.width - title.maxX]
        }
        expect(numbers, wanted + [wanted[0]])
    }

    @Test func theImageGoesWhereItIsPlaced() throws {
        let gaps = try Picture.measure {
            [NSDirectionalRectEdge.leading, .trailing, .top, .bottom].map { edge -> CGFloat in
                var configuration = UIButton.Configuration.plain()
                configuration.title = "Title"
                configuration.image = square
                configuration.imagePadding = 6
                configuration.imagePlacement = edge
                let button = laidOut(UIButton(configuration: configuration))
                let image = button.imageView!.frame
                let title = button.titleLabel!.frame
                if edge == .leading { return title.minX - image.maxX }
                if edge == .trailing { return image.minX - title.maxX }
                return edge == .top ? title.minY - image.maxY : image.minY - title.maxY
            }
        }
        expect(gaps, [6, 6, 6, 6])
    }

    @Test func aConfiguredTitleWrapsAndTakesItsTransformer() throws {
        let height = try Picture.measure { () -> CGFloat in
            var configuration = UIButton.Configuration.plain()
            configuration.title = "Wonderful Wonderful"
            configuration.titleTextAttributesTransformer = UIConfigurationTextAttributesTransformer { attributes in
                var changed = attributes
                changed.font = UIFont.systemFont(ofSize: 20)
                return changed
            }
            return UIButton(configuration: configuration).systemLayoutSizeFitting(
                CGSize(width: 150, height: 0), withHorizontalFittingPriority: .required,
                verticalFittingPriority: .fittingSizeLevel
            ).height
        }
        // Two lines of 24, and 7 above and below.
        #expect(height == 62)
    }

    @Test func theUpdateHandlerSeesTheStateBeforeThePicture() throws {
        let picture = try Picture {
            let button = UIButton(configuration: .filled()).sized(80, 40)
            button.configurationUpdateHandler = {
                $0.configuration?.baseBackgroundColor = $0.isSelected ? .green : .red
            }
            button.layoutIfNeeded()
            button.isSelected = true
            return button
        }
        #expect([picture[2, 20], picture[40, 0], picture[77, 20]] == [Picture.green, Picture.green, Picture.green])
        // From iOS 26 on, the corners are a capsule's.
        #expect(picture[4, 4] == Picture.white)
    }
}
