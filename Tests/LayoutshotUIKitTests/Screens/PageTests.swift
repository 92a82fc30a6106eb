import Foundation
import Layoutshot
import LayoutshotPixels
import LayoutshotUIKit
import TestSupport
import Testing

@MainActor
struct PageTests {
    /// Ten red rows in a view from 100 to 300, on blue, under a green button.
    private func framed(_ change: @escaping @MainActor (UICollectionView) -> Void = { _ in }) -> Scene {
        Scene(
            device: .small,
            viewController: {
                BuiltController { root in
                    root.backgroundColor = .blue
                    let view = UICollectionView.showing(10, in: .rows()) {
                        $0.backgroundColor = $1 == 0 ? .black : .red
                    }
                    view.frame = CGRect(x: 20, y: 100, width: 260, height: 200)
                    root.addSubview(view)
                    root.addBox(.green, 200, 280, 50, 50)
                    change(view)
                }
            })
    }

    @Test func theCollectionViewScrollsBetweenTheOtherViews() throws {
        let color = try framed().colors(at: 50)
        #expect(
            [color(150, 90), color(150, 110), color(150, 160), color(150, 310)] == [0x0000FF, 0, 0xFF0000, 0x0000FF])
        #expect([color(30, 200), color(220, 290)] == [0xFFFFFF, 0x00FF00])
    }

    @Test func screenFramesAreThePages() throws {
        let screen = try framed().frames(at: .bottom).screen
        #expect(screen.size == CGSize(width: 300, height: 400))
        #expect(screen.position.offset == 800)
        expect(screen.cell(9)?.frame, 30, 900, 200, 100)
        expect(screen.cell(9)?.screenFrame, 50, 200, 200, 100)
        #expect(screen.elements.count == 2)
    }

    @Test func aFlippedCollectionViewStartsAtTheBottom() throws {
        let color = try framed { $0.transform = CGAffineTransform(scaleX: 1, y: -1) }.colors()
        #expect([color(100, 150), color(100, 250)] == [0xFF0000, 0])
    }

    @Test func theWholeContentPushesTheLowerViewsDown() throws {
        var options = RenderOptions(scale: 1)
        options.showsWholeContent = true
        let bitmap = try Bitmap(decoding: framed().render(.png, options: options).data)
        #expect(bitmap.height == 1200)
        #expect([bitmap[30, 600], bitmap[220, 1090], bitmap[150, 1150]] == [0xFFFF_FFFF, 0xFF00_FF00, 0xFF00_00FF])
    }

    @Test func aStillFollowsAViewThatTheAppResizesAsItScrolls() throws {
        final class Collapsing: NSObject, UICollectionViewDelegate {
            func scrollViewDidScroll(_ view: UIScrollView) {
                let top: CGFloat = view.contentOffset.y > 50 ? 40 : 100
                if view.frame.minY != top { view.frame = CGRect(x: 20, y: top, width: 260, height: 300 - top) }
            }
        }
        let scene = framed { $0.delegate = $0.keep(Collapsing()) }
        let screen = try scene.frames(at: 60).screen
        expect(screen.cell(1)?.screenFrame, 50, 80, 200, 100)
        expect(screen.cell(3)?.screenFrame, 50, 280, 200, 100)
        let color = try scene.colors(at: 60)
        #expect(
            [color(150, 38), color(150, 78), color(150, 82), color(150, 298)] == [0x0000FF, 0, 0xFF0000, 0xFF0000])
    }

    @Test func theFadeUnderTheBarLeavesOtherViewsAlone() throws {
        let scene = framed { $0.superview?.addBox(.green, 0, 0, 50, 50) }.with { $0.chrome = Chrome(title: "") }
        #expect(try scene.colors(at: 300)(5, 30) == 0x00FF00)
    }

    @Test func aSequenceShowsWhatTheAppDoesToAViewThatItHolds() throws {
        final class Tinter: NSObject, UICollectionViewDelegate {
            var held: UIView?
            func collectionView(
                _ view: UICollectionView, willDisplay cell: UICollectionViewCell, forItemAt path: IndexPath
            ) {
                if path.item == 1 { held = cell }
            }
            func scrollViewDidScroll(_ view: UIScrollView) {
                held?.backgroundColor = view.contentOffset.y > 15 ? .green : .red
                view.superview?.backgroundColor = view.contentOffset.y > 15 ? .black : .blue
            }
        }
        let folder = try ScratchFolder()
        try framed { $0.delegate = $0.keep(Tinter()) }
            .render(to: folder["{index}.png"].path, options: RenderOptions(offsets: [10, 20], scale: 1))
        let pictures = try FileManager.default.contentsOfDirectory(atPath: folder.url.path).sorted().map {
            try Bitmap(decoding: Data(contentsOf: folder[$0]))
        }
        #expect(pictures.map { $0[150, 230] } == [0xFFFF_0000, 0xFF00_FF00])
        #expect(pictures.map { $0[150, 50] } == [0xFF00_00FF, 0xFF00_0000])
    }

    @Test func startsWhereTheAppHasScrolledTo() throws {
        let scene = framed { $0.contentOffset.y = 250 }
        #expect(try scene.frames().screen.position.offset == 250)
        #expect(try scene.frames(at: .top).screen.position.offset == 0)
    }

    @Test func aControllerWithoutACollectionViewIsOneElement() throws {
        let scene = Scene(device: .small, viewController: { BuiltController { $0.addBox(.red, 10, 10, 20, 20) } })
        #expect(try scene.colors()(20, 20) == 0xFF0000)
        expect(try scene.frames().views(in: .cell(section: 0, item: 0)).last?.frame, 10, 10, 20, 20)
    }

    @Test func aViewIsAsHighAsItAsks() throws {
        let scene = Scene(
            device: .small,
            view: {
                let cell = UICollectionViewCell()
                let box = cell.contentView.addBox(.red, 0, 0, 0, 0)
                box.translatesAutoresizingMaskIntoConstraints = false
                NSLayoutConstraint.activate([
                    box.leadingAnchor.constraint(equalTo: cell.contentView.leadingAnchor),
                    box.widthAnchor.constraint(equalTo: cell.contentView.widthAnchor, multiplier: 0.5),
                    box.heightAnchor.constraint(equalTo: box.widthAnchor),
                    box.topAnchor.constraint(equalTo: cell.contentView.topAnchor, constant: 8),
                    box.bottomAnchor.constraint(equalTo: cell.contentView.bottomAnchor, constant: -8),
                ])
                return cell
            })
        let bitmap = try Bitmap(decoding: scene.render(.png).data)
        #expect(bitmap.width == 600 && bitmap.height == 332)
        #expect(try scene.warningRules() == [])
        expectError("uikit-no-size") { try Scene(view: { UIView() }).frames() }
    }

    @Test func warnsOfSettingsThatTheAppDecides() throws {
        #expect(try framed().with { $0.contentInset = 10 }.warningRules() == ["uikit-no-effect"])
    }

    @Test func itemsThatArriveDuringAScrollAreLeftOutWithAWarning() throws {
        final class Pager: NSObject, UICollectionViewDelegate {
            func collectionView(
                _ view: UICollectionView, willDisplay cell: UICollectionViewCell, forItemAt path: IndexPath
            ) {
                guard path.item == 9 else { return }
                (view.dataSource as? CellSource)?.count = 20
                view.reloadData()
            }
        }
        let frames = try framed { $0.delegate = $0.keep(Pager()) }.frames(at: .bottom)
        #expect(frames.screen.position.offset == 800)
        #expect(frames.warnings.map(\.rule) == ["uikit-no-effect"])
    }
}
