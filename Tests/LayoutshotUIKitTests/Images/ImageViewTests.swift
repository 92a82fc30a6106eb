import Layoutshot
import LayoutshotUIKit
import Testing

@MainActor
struct ImageViewTests {
    private typealias Picture = ViewPicture

    /// 20 x 10 points.
    private var plain: UIImage { UIImage(data: Picture.png(40, 20) { _, _ in 0xFFFF_0000 }, scale: 2)! }
    /// 20 x 10 points, of which the left half is red and the rest clear.
    private var half: UIImage { UIImage(data: Picture.png(40, 20) { x, _ in x < 20 ? 0xFFFF_0000 : 0 }, scale: 2)! }

    nonisolated static let modes: [(UIView.ContentMode, [CGFloat])] = [
        (UIView.ContentMode.scaleToFill, [0, 0, 60, 60]), (.redraw, [0, 0, 60, 60]),
        (.scaleAspectFit, [0, 15, 60, 30]),
        (.scaleAspectFill, [0, 0, 90, 60]), (.center, [20, 25, 20, 10]), (.top, [20, 0, 20, 10]),
        (.bottom, [20, 50, 20, 10]), (.left, [0, 25, 20, 10]), (.right, [40, 25, 20, 10]), (.topLeft, [0, 0, 20, 10]),
        (.topRight, [40, 0, 20, 10]), (.bottomLeft, [0, 50, 20, 10]), (.bottomRight, [40, 50, 20, 10]),
    ]

    @Test(arguments: modes)
    func theContentModePlacesTheImage(mode: UIView.ContentMode, box: [CGFloat]) throws {
        let picture = try Picture {
            let view = UIImageView(image: plain).sized(60, 60)
            view.contentMode = mode
            return view
        }
        expect(picture.box(of: Picture.red), box[0], box[1], box[2], box[3])
    }

    @Test func theIntrinsicSizeIsTheImagesLessItsAlignmentInsets() throws {
        let sizes = try Picture.measure {
            let inset = plain.withAlignmentRectInsets(UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 4))
            return [plain, inset, nil].map { UIImageView(image: $0).intrinsicContentSize }
        }
        #expect(sizes == [CGSize(width: 20, height: 10), CGSize(width: 14, height: 6), CGSize(width: -1, height: -1)])
    }

    @Test func aTemplateTakesTheViewsTintAndAnOriginalItsOwn() throws {
        func color(_ image: @escaping () -> UIImage?) throws -> UInt32 {
            try Picture {
                let view = UIImageView(image: image()).sized(40, 40)
                view.tintColor = .green
                return view
            }[15, 20]
        }
        #expect(try color { half } == Picture.red)
        #expect(try color { half.withRenderingMode(.alwaysTemplate) } == Picture.green)
        #expect(try color { half.withTintColor(.blue) } == Picture.blue)
        #expect(try color { UIImage(systemName: "circle.fill")?.withTintColor(.blue) } == Picture.green)
        #expect(
            try color { UIImage(systemName: "circle.fill")?.withTintColor(.blue, renderingMode: .alwaysOriginal) }
                == Picture.blue)
    }

    @Test func onlyAFlippingImageTurnsRoundRightToLeft() throws {
        let mirror: (inout Scene) -> Void = { $0.direction = .rightToLeft }
        let flipped = try Picture(mirror) {
            UIImageView(image: half.imageFlippedForRightToLeftLayoutDirection())
        }
        expect(flipped.box(of: Picture.red), 10, 0, 10, 10)
        expect(
            try Picture(mirror) { UIImageView(image: half) }.box(of: Picture.red), 0, 0, 10, 10
        )
    }

    @Test func anOrientationTurnsTheImageAndItsSize() throws {
        // The left side of pixels that are stored for `right` belongs at the top.
        let picture = try Picture { UIImageView(image: UIImage(cgImage: half.cgImage!, scale: 2, orientation: .right)) }
        #expect([picture[5, 5], picture[5, 15], picture[15, 5]] == [Picture.red, Picture.white, Picture.white])
        #expect(
            try Picture.measure { UIImage(cgImage: half.cgImage!, scale: 1, orientation: .left).size }
                == CGSize(width: 20, height: 40))
    }

    @Test(arguments: [UIImage.ResizingMode.stretch, .tile])
    func aResizableImageKeepsItsCorners(mode: UIImage.ResizingMode) throws {
        let data = Picture.png(24, 24) { x, y in x >= 16 && y >= 16 ? 0xFFFF_0000 : 0xFF00_00FF }
        let caps = UIEdgeInsets(top: 4, left: 4, bottom: 4, right: 4)
        let picture = try Picture {
            UIImageView(image: UIImage(data: data, scale: 2)?.resizableImage(withCapInsets: caps, resizingMode: mode))
                .sized(90, 50)
        }
        expect(picture.box(of: Picture.red), 86, 46, 4, 4)
        expect(picture.box(of: Picture.blue), 0, 0, 90, 50)
    }

    @Test func aSymbolsSizeFollowsItsConfiguration() throws {
        let sizes = try Picture.measure {
            let view = UIImageView(image: UIImage(systemName: "calendar"))
            let own = view.intrinsicContentSize
            view.preferredSymbolConfiguration = UIImage.SymbolConfiguration(pointSize: 34)
            let preferred = view.intrinsicContentSize
            // The image's own configuration stands over the view's.
            view.image = UIImage(
                systemName: "calendar", withConfiguration: UIImage.SymbolConfiguration(pointSize: 18, scale: .large))
            return [own.width, own.height, preferred.width, preferred.height, view.intrinsicContentSize.width]
        }
        expect(sizes, [21, 17.5, 42, 35, 29])
    }

    @Test func aPaletteColoursAMarkAndItsEnclosureApart() throws {
        let picture = try Picture {
            let palette = UIImage.SymbolConfiguration(paletteColors: [.red, .blue])
            return UIImageView(image: UIImage(systemName: "plus.circle.fill", withConfiguration: palette)).sized(80, 80)
        }
        #expect([picture[40, 40], picture[52, 52]] == [Picture.red, Picture.blue] && picture.warnings.isEmpty)
    }

    @Test func whatIsMissingIsMarkedAndNamedOnlyWhenItIsUsed() throws {
        for (image, rule) in [
            (UIImage(_surelyNamed: "gone"), "missing-asset"), (UIImage(systemName: "gone"), "unknown-symbol"),
        ] {
            let picture = try Picture { UIImageView(image: image).sized(40, 40) }
            #expect(picture.warnings.map(\.rule) == [rule] && picture.warnings[0].message.contains("'gone'"))
            expect(picture.box(of: 0xFFFF_00C8), 0, 0, 40, 40)
        }
        let unused = try Picture {
            _ = UIAction(image: UIImage(systemName: "gone")) { _ in }
            return UIView()
        }
        #expect(unused.warnings.isEmpty)
    }

    @Test func dataThatIsNoPictureIsNil() throws {
        #expect(try Picture.measure { UIImage(data: Data("hello".utf8)) == nil } == true)
    }
}
