import Layoutshot
import LayoutshotUIKit
import Testing

@testable import SampleApp

struct DrivingTests {
    @Test(arguments: [false, true]) func aLayoutIsInvalidatedOnlyWhenItAsks(asks: Bool) throws {
        let calls: [String] = try Scene().runUIKit {
            let layout = RowsLayout()
            layout.invalidatesOnScroll = asks
            let view: UICollectionView = .small(layout, counts: [20])
            for y in [100, 150] {
                view.contentOffset.y = CGFloat(y)
                view.layoutIfNeeded()
            }
            return layout.calls
        }.value
        let later: [String] =
            asks ? ["prepare", "elements 0...800", "prepare", "elements 0...800"] : ["elements 0...800"]
        expect(calls, equals: ["prepare", "elements 0...400"] + later)
    }

    @Test func aFlowDelegateIsAskedAgainAfterInvalidatingButNotAfterResizing() throws {
        try Scene().runUIKit {
            let view: UICollectionView = .small(UICollectionViewFlowLayout(), counts: [5])
            let controller: TagController = view.keep(TagController())
            view.delegate = controller
            view.layoutIfNeeded()
            controller.widths[0] = 70
            view.frame.size.width = 500
            expect(view.layoutAttributesForItem(at: [0, 0])?.size.width, equals: 100)
            view.collectionViewLayout.invalidateLayout()
            expect(view.layoutAttributesForItem(at: [0, 0])?.size.width, equals: 70)
        }
    }

    @Test func badAttributesAreErrors() {
        func frames(_ change: @escaping @MainActor @Sendable (UICollectionViewLayoutAttributes) -> Void) throws
            -> Frames
        {
            try Scene.small(3, layout: .uikit { RowsLayout.changing(change) }).frames()
        }
        expectError("invalid-element", saying: "not finite") { try frames { $0.center.y = .nan } }
        expectError("invalid-element", saying: "transform") { try frames { $0.transform3D.m34 = .infinity } }
        expectError("duplicate-element") { try frames { $0.indexPath.item = 0 } }
        expectError("no-such-item") { try frames { $0.indexPath.item += 1 } }
        expectError("no-such-section") { try Scene.small(layout: .uikit { RowsLayout() }).frames() }
    }

    @Test func aContentSizeThatIsNotANumberIsAnError() {
        final class Lost: RowsLayout {
            override var collectionViewContentSize: CGSize { CGSize(width: 300, height: CGFloat.nan) }
        }
        expectError("invalid-layout", saying: "collectionViewContentSize") {
            try Scene.small(3, layout: .uikit { Lost() }).frames()
        }
    }

    @Test func aCustomLayoutIsMirroredOnlyWhenItAsks() throws {
        final class Flipping: RowsLayout {
            override var flipsHorizontallyInOppositeLayoutDirection: Bool { true }
        }
        for (layout, x) in [(SceneLayout.uikit { RowsLayout() }, 10), (.uikit { Flipping() }, 90)]
            as [(SceneLayout, CGFloat)]
        {
            expect(
                try Scene.small(3, layout: layout).with { $0.direction = .rightToLeft }.frames().screen.cell(0)?
                    .screenFrame, x, 0, 200, 100)
        }
    }

    @Test func insetsFollowTheViewsSettings() throws {
        let scene: Scene = .small(
            9, safeArea: Insets(top: 50, bottom: 30),
            layout: .uikit { view in
                view.contentInsetAdjustmentBehavior = .never
                view.contentInset.top = 7
                return RowsLayout()
            })
        expect(try scene.frames().screen.cell(0)?.screenFrame.minY, equals: 7)
        expect(try scene.frames(at: .bottom).screen.cell(8)?.screenFrame.maxY, equals: 400)
    }

    @Test func theDeviceFollowsEachSceneOnEveryThread() {
        let devices: [Device] = [.iPhoneSE, .iPadAir, .iPhone16, .iPadPro13]
        DispatchQueue.concurrentPerform(iterations: 16) { index in
            let device: Device = devices[index % 4]
            let scene = Scene(
                device: device,
                layout: .uikit {
                    RowsLayout.changing {
                        let isPad: Bool = MainActor.assumeIsolated { UIDevice.current.userInterfaceIdiom == .pad }
                        $0.frame = CGRect(
                            x: UITraitCollection.current.displayScale, y: isPad ? 1 : 0,
                            width: UIScreen.main.bounds.width, height: 9)
                    }
                }, sections: [Section(items: 1)])
            expect(try? scene.frames().screen.cell(0)?.frame, device.scale, CGFloat(index % 2), device.size.width, 9)
        }
    }

    @Test func whatHasNoEffectWarns() throws {
        let cases: [(member: String, use: @MainActor @Sendable (UICollectionView) -> UICollectionViewLayout?)] = [
            ("registered for 'background'", { _ in Gallery.sectionCards() }),
            ("content offset", { view in Self.after { view.contentOffset.y = 9 } }),
            ("zooming", { view in Self.after { view.zoomScale = 2 } }),
            ("delegate or data source is gone", { view in Self.after { Self.lend(TagController(), to: view) } }),
        ]
        for (member, use) in cases {
            let warnings: [Diagnostic] = try Scene.small(3, layout: .uikit { use($0) ?? RowsLayout() }).frames()
                .warnings
            if !warnings.contains(where: { $0.message.contains(member) }) { Issue.record("\(member): \(warnings)") }
        }
        expect(try Scene.small(3, layout: .uikit { CarouselLayout() }).warningRules(), equals: [])
    }

    private static func after(_ change: () -> Void) -> UICollectionViewLayout? {
        change()
        return nil
    }

    @MainActor
    private static func lend(_ delegate: TagController, to view: UICollectionView) { view.delegate = delegate }
}
