import Layoutshot
import LayoutshotUIKit
import Testing

/// Subclasses of the flow layout, right to left, in a view 300 wide. Cells are 50 wide and 10 apart.
struct DirectionTests {
    /// Moves each cell 7 points toward greater x, and notes the x that `super` gave the first as its z-index.
    private class Nudging: UICollectionViewFlowLayout {
        override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
            let all = super.layoutAttributesForElements(in: rect)
            for each in all ?? [] {
                if each.indexPath.item == 0 { each.zIndex = Int(each.frame.minX) }
                each.center.x += 7
            }
            return all
        }
    }

    private final class Flipping: Nudging {
        override var flipsHorizontallyInOppositeLayoutDirection: Bool { true }
    }

    private func scene(_ make: @escaping @MainActor @Sendable () -> UICollectionViewLayout) -> Scene {
        Scene.small(20, layout: .uikit(make)).with { $0.direction = .rightToLeft }
    }

    @Test func superRunsFromTheRightAndFramesAreShownWhereTheyAre() throws {
        let frames = try scene { Nudging() }.frames()
        #expect(frames.screen.cell(0)?.attributes.zIndex == 250)
        expect(frames.screen.cell(0)?.screenFrame, 257, 0, 50, 50)
        #expect(frames.warnings.isEmpty)
    }

    @Test func aSubclassThatAsksIsFlippedAfterwards() throws {
        let screen = try scene { Flipping() }.frames().screen
        #expect(screen.cell(0)?.attributes.zIndex == 0)
        expect(screen.cell(0)?.screenFrame, 243, 0, 50, 50)
    }

    @Test func aRowStartsAtItsRightEnd() throws {
        let row = scene {
            let layout = Nudging()
            layout.scrollDirection = .horizontal
            layout.itemSize = CGSize(width: 50, height: 400)
            return layout
        }
        let start = try row.frames().screen
        #expect(start.cell(0)?.attributes.zIndex == 19 * 60)
        expect(start.cell(0)?.screenFrame, 257, 0, 50, 400)
        expect(try row.frames(at: .bottom).screen.cell(19)?.screenFrame, 7, 0, 50, 400)
    }
}
