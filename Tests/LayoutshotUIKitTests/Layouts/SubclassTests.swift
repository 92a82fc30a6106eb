import Layoutshot
import LayoutshotUIKit
import Testing

@testable import SampleApp

struct SubclassTests {
    @Test func aWaterfallAsksItsOwnDelegate() throws {
        let scene: Scene = .small(
            9,
            layout: .uikit { view in
                let layout = WaterfallLayout()
                layout.delegate = view.keep(PhotoHeights())
                return layout
            })
        let screen: Screen = try scene.frames().screen
        expect(screen.cell(1)?.frame, 155, 0, 145, 200)
        expect(screen.cell(3)?.frame, 0, 170, 145, 100)
        expect(screen.cell(4)?.frame, 155, 210, 145, 200)
        // The left column holds items 0, 2, 3, 5, 6 and 8, and the right 1, 4 and 7.
        expect(try scene.frames(at: .bottom).screen.position.offset, equals: 220)
    }

    @Test func aLeftAlignedFlowGetsRealFramesFromSuper() throws {
        func screen(_ make: @escaping @MainActor @Sendable () -> UICollectionViewLayout) throws -> Screen {
            try Scene.small(
                layout: .uikit { view in
                    let controller: TagController = view.keep(TagController())
                    view.dataSource = controller
                    view.delegate = controller
                    return make()
                }
            ).frames().screen
        }
        // 100, 60 and 80 leave 36 of 276, which the flow layout shares between two gaps.
        expect(try screen { UICollectionViewFlowLayout() }.cell(2)?.frame, 208, 5, 80, 30)
        let aligned: Screen = try screen { LeftAlignedFlowLayout() }
        expect(aligned.cell(2)?.frame, 192, 5, 80, 30)
        expect(aligned.cell(4)?.frame, 142, 45, 50, 30)
    }

    @Test func aLeftAlignedFlowSeesCellsThatSizedThemselves() throws {
        var scene: Scene = .small(
            layout: .uikit {
                let layout = LeftAlignedFlowLayout()
                layout.estimatedItemSize = UICollectionViewFlowLayout.automaticSize
                return layout
            })
        scene.sections = [Section(cell: .box.width(130).height(20), items: 100)]
        // Fifty lines of two.
        expect(try scene.frames(at: .bottom).screen.cell(99)?.frame, 140, 49 * 30, 130, 20)
    }

    @Test func aCarouselSetsItselfUpInPrepareAndTurnsItsCells() throws {
        let screen: Screen = try Scene.small(9, layout: .uikit { CarouselLayout() }).frames(at: 220).screen
        expect(screen.contentOffset.x, equals: 170)
        expect(screen.cell(1)?.screenFrame, 50, 50, 200, 300)
        // The next card is scaled by 0.8 and turned by 30 degrees, so its near edge comes 40 toward an eye at 500.
        let near: CGFloat = 500 / 460
        let turned: CGRect = screen.cell(2)?.screenFrame ?? .zero
        let reach: CGFloat = 80 * cos(CGFloat.pi / 6)
        expect([turned.minX, turned.height], [370 - reach * near, 240 * near])
        expect(screen.elements.last?.id, equals: .cell(section: 0, item: 1))
    }

    @Test func aCarouselSnapsAfterAFastFling() throws {
        // At the fast rate 3,000 pt/s would carry it 296 points, and at the normal rate 1,492.
        let playback: Playback = try Scene.small(9, layout: .uikit { CarouselLayout() }).play(
            Timeline([.fling(velocity: 3000)], fps: 10))
        expect(try playback.frame(at: playback.frameCount - 1).offset, equals: 220)
    }

    @Test func aHeaderStretchesInAnOverscroll() throws {
        let scene: Scene = .small(
            40, safeArea: Insets(top: 20), layout: .uikit { Self.withHeaders(StretchyHeaderLayout()) })
        let frame: AnimationFrame = try scene.play(Timeline([.drag(by: -200, duration: 1)], fps: 10)).frame(at: 8)
        #expect(frame.offset < -20)
        expect(frame.screens[0][.supplementary("header", section: 0)]?.screenFrame, 0, 20, 300, 60 - frame.offset)
    }

    @Test(arguments: [(100, 20), (330, -20)] as [(CGFloat, CGFloat)])
    func aHeaderSticksUntilItsSectionEnds(offset: CGFloat, y: CGFloat) throws {
        // The section's five lines end at 350.
        let own: Scene = .small(
            25, 50, safeArea: Insets(top: 20), layout: .uikit { Self.withHeaders(StickyHeaderLayout()) })
        let inherited: Scene = own.with {
            $0.layout = .uikit { Self.withHeaders(LeftAlignedFlowLayout(), pinned: true) }
        }
        for scene in [own, inherited] {
            expect(
                try scene.frames(at: .points(offset)).screen[.supplementary("header", section: 0)]?.screenFrame, 0, y,
                300, 60)
        }
    }

    @MainActor @Test func copyKeepsAnAttributesSubclass() {
        let original = StretchAttributes(
            forSupplementaryViewOfKind: "top", with: IndexPath(index: 2))
        original.stretch = 5
        original.frame = CGRect(x: 0, y: 0, width: 10, height: 10)
        original.size = CGSize(width: 20, height: 4)
        let copy: StretchAttributes? = original.copy() as? StretchAttributes
        #expect(copy == original && copy !== original && copy?.representedElementKind == "top")
        expect(copy?.frame, -5, 3, 20, 4)
        copy?.transform = CGAffineTransform(scaleX: 2, y: 1)
        expect(copy?.frame, -15, 3, 40, 4)
        expect(copy?.bounds, 0, 0, 20, 4)
    }

    @MainActor
    private static func withHeaders(_ layout: UICollectionViewFlowLayout, pinned: Bool = false)
        -> UICollectionViewLayout
    {
        layout.headerReferenceSize = CGSize(width: 0, height: 60)
        layout.sectionHeadersPinToVisibleBounds = pinned
        return layout
    }
}
