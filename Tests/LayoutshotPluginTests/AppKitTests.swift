import Layoutshot
import Testing

@testable import UIKit

/// `App/MacLayouts.swift` is written as for the Mac.
@MainActor
struct AppKitTests {
    private func frame(
        of item: Int, width: CGFloat = 800, direction: LayoutDirection = .leftToRight,
        _ make: @escaping @MainActor @Sendable () -> UICollectionViewLayout
    ) throws -> CGRect? {
        let scene = Scene(
            device: .macWindow(width: width, height: 400), direction: direction, layout: .uikit(make),
            sections: [.init(items: 12)])
        return try scene.frames().screen[.cell(section: 0, item: item)]?.screenFrame
    }

    @Test func aGridHasABreak() throws {
        #expect(try frame(of: 5, width: 600) { MacLayouts.grid() } == CGRect(x: 150, y: 50, width: 150, height: 50))
        #expect(try frame(of: 5, width: 598) { MacLayouts.grid() } == CGRect(x: 299, y: 100, width: 299, height: 50))
    }

    @Test func aNestedLayoutIsMirrored() throws {
        #expect(try frame(of: 2) { MacLayouts.nested() } == CGRect(x: 600, y: 100, width: 200, height: 100))
        let mirrored = try frame(of: 2, direction: .rightToLeft) { MacLayouts.nested() }
        #expect(mirrored == CGRect(x: 0, y: 100, width: 200, height: 100))
    }

    @Test func aFlowLayoutTakesAppKitsInsets() throws {
        // Three items of 100 share 340 points.
        #expect(try frame(of: 4, width: 380) { MacLayouts.flow() } == CGRect(x: 140, y: 75, width: 100, height: 60))
        let mirrored = try frame(of: 0, width: 380, direction: .rightToLeft) { MacLayouts.flow() }
        #expect(mirrored == CGRect(x: 260, y: 5, width: 100, height: 60))
    }

    @Test func subclassesRun() throws {
        #expect(try frame(of: 1, width: 110) { StaggeredMacLayout() } == CGRect(x: 60, y: 12, width: 50, height: 50))
        #expect(try frame(of: 2) { MacRowsLayout() } == CGRect(x: 0, y: 60, width: 800, height: 30))
    }
}
