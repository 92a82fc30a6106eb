import Layoutshot
import Testing

@testable import UIKit

/// The files in `App/` are written as for iOS. That they compile through the plugin is half of each test.
@MainActor
struct LanguageTests {
    @Test func everyFormOfSelectorReachesItsMethod() {
        let counter = LoudCounter()
        counter.tag = 3
        for selector in counter.selectors { #expect(selector.send(to: counter, sender: counter)) }
        #expect(counter.log == ["BARE", "sent 3", "event true", "hidden", "twin", "BARE"])
        #expect(counter.helperSelector.send(to: counter.helper))
        #expect(counter.helper?.count == 1)
        #expect(!counter.helperSelector.send(to: counter))
        #expect(counter.getter == "isHidden")
        #expect(counter.path == "layer.opacity")
    }

    @Test func anObserverHearsUntilItIsRemoved() {
        let counter = Counter()
        let center = NotificationCenter()
        counter.listen(to: center)
        center.post(name: .init("ping"), object: nil)
        center.removeObserver(counter)
        center.post(name: .init("ping"), object: nil)
        #expect(counter.log == ["ping"])
    }

    @Test func outletsAreSetByName() {
        let counter = LoudCounter()
        let view = UIView()
        #expect(Outlets.set("badge", of: counter, to: view) == .set)
        #expect(Outlets.set("dots", of: counter, to: [view, view] as [AnyObject]) == .set)
        #expect(Outlets.set("inset", of: counter, to: CGFloat(2)) == .set)
        #expect(Outlets.set("badge", of: counter, to: "text") == .wrongType)
        #expect(Outlets.set("log", of: counter, to: ["x"]) == .noSuchProperty)
        #expect(counter.hasBadge && counter.dots.count == 2 && counter.log == ["inset"])
    }

    @Test func anOptionalMethodGivesNilUnlessItIsImplemented() {
        let grid = Grid()
        let silent = Silent()
        let talkative = Talkative()
        grid.onChange = { $0 + 1 }
        grid.delegate = silent
        #expect(grid.columns == -1 && grid.height == nil && grid.change() == 6 && !grid.hasColumns)
        #expect(askedWidth(of: silent) == nil)
        grid.delegate = talkative
        #expect(grid.columns == 6 && grid.height == 20 && grid.change() == 2 && grid.hasColumns)
        #expect(askedWidth(of: talkative) == 30)
        #expect(talkative.heard == [7, 0])
    }

    @Test func aSubclassImplementsWhatItsSuperclassAdopted() {
        let grid = Grid()
        for (delegate, columns, width) in [(Parent(), -1, nil), (Child(), 4, CGFloat(7))] {
            grid.delegate = delegate
            #expect(grid.columns == columns && askedWidth(of: delegate) == width)
        }
    }

    @Test func aBatchsClosureDoesNotEscapeAndAWeakTableLetsGo() {
        let view = Batching(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
        view.update {
            for listener in [view, view, NSObject()] { view.listeners.add(listener) }
        }
        #expect(view.tag == 1 && view.listeners.count == 1)
    }

    @Test func overridesWorkAcrossExtensions() {
        let tile = WideTile()
        let view: UIView = tile
        #expect(view.sizeThatFits(CGSize(width: 100, height: 0)) == CGSize(width: 96, height: 20))
        #expect(view.intrinsicContentSize == CGSize(width: 4, height: 4))
        #expect((tile as Tile).title(1) == "wide #tile")
        #expect(view.applyTheme() == ["view", "tile", "wide"])
        #expect(UIView().applyTheme() == ["view"])
        view.tag = 12
        #expect(view.tag == 9 && tile.log == ["0 to 12"])
    }

    @Test func theFileSeesIOSAndKeepsItsPlace() throws {
        #expect(Platform.name == "iOS")
        #expect(Platform.red == UIColor(red: 1, green: 0, blue: 0, alpha: 1))
        #expect(Platform.place == "LayoutshotPluginTests/Platform.swift:14")
        #expect(Platform.roundTrip(5) == 2.5)
        #expect(try Scene().runUIKit { Platform.style }.value == "glass")
        #expect(try Scene().with { $0.os = .v18 }.runUIKit { Platform.style }.value == "flat")
    }

    @Test func refusedCodeFailsOnlyWhenItRuns() throws {
        #expect(try Scene().runUIKit { BasketView().title }.value == "2 items")
        let combine = #expect(throws: LayoutshotError.self) { try Scene().runUIKit { BasketView().bind() } }
        #expect(combine?.diagnostics.first?.message.hasPrefix("BasketView.bind uses Combine") == true)
        let networking = #expect(throws: LayoutshotError.self) {
            try Scene().runUIKit { try? BasketView().load(URL(fileURLWithPath: "/")) }
        }
        #expect(networking?.diagnostics.first?.message.hasPrefix("BasketView.load uses networking") == true)
        let swiftUI = #expect(throws: LayoutshotError.self) { try Scene().runUIKit { BasketView().showDetails() } }
        #expect(swiftUI?.diagnostics.first?.message.contains("(UIHostingController at Mixed.swift:19)") == true)
    }
}
