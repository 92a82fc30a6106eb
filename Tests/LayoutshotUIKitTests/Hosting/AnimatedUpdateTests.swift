import Layoutshot
import LayoutshotUIKit
import Testing

/// A timeline's updates, with layouts that take part in them. The view is 400 high, and rows are 100.
struct AnimatedUpdateTests {
    /// Stays at the end of its content, as a chat does.
    private class Anchored: RowsLayout {
        override func targetContentOffset(forProposedContentOffset proposed: CGPoint) -> CGPoint {
            CGPoint(x: 0, y: collectionViewContentSize.height - 400)
        }
    }

    private let append = BatchUpdate(insert: [.init(at: ItemPath(section: 0, item: 9))])

    /// The frames before, halfway through and after an update of nine rows, scrolled to the end.
    private func frames(_ update: BatchUpdate, _ make: @escaping @MainActor @Sendable () -> UICollectionViewLayout)
        throws -> [AnimationFrame]
    {
        let playback = try Scene.small(9, layout: .uikit(make)).with { $0.offset = .bottom }
            .play(Timeline([.update(update, duration: 1, curve: .linear)], fps: 2))
        #expect(playback.warnings.isEmpty)
        return try (0..<3).map(playback.frame)
    }

    @Test func theViewGoesToTheLayoutsTargetOffset() throws {
        let frames = try frames(append) { Anchored() }
        #expect(frames.map(\.offset) == [500, 550, 600])
        // The new row comes up with the rest.
        expect(frames[1].screens[1].cell(9)?.screenFrame, 10, 350, 200, 100)
    }

    @Test func initialAttributesAreSeenUnderTheOldOffset() throws {
        final class Holding: Anchored {
            override func initialLayoutAttributesForAppearingItem(at path: IndexPath)
                -> UICollectionViewLayoutAttributes?
            {
                let attributes = super.initialLayoutAttributesForAppearingItem(at: path)
                if path.item == 9 { attributes?.center.y -= 100 }
                return attributes
            }
        }
        expect(try frames(append) { Holding() }[1].screens[1].cell(9)?.screenFrame, 10, 300, 200, 100)
    }

    @Test func offsetAdjustmentsCountAtTheEndOfABatchButNotInIt() throws {
        final class Adjusting: RowsLayout {
            override func prepare(forCollectionViewUpdates updateItems: [UICollectionViewUpdateItem]) { adjust(by: -7) }
            override func finalizeCollectionViewUpdates() { adjust(by: 30) }

            private func adjust(by distance: CGFloat) {
                let context = UICollectionViewLayoutInvalidationContext()
                context.contentOffsetAdjustment.y = distance
                invalidateLayout(with: context)
            }
        }
        #expect(try frames(append) { Adjusting() }[2].offset == 530)
    }

    @Test func rowsThatSizingRevealsAreSizedAfterTheBatch() throws {
        /// Inserted rows are estimated at 400, and take 100 when they are sized.
        final class Estimating: RowsLayout {
            var estimated: Set<Int> = []
            var sizedInBatch: [Int] = []

            override func prepare(forCollectionViewUpdates items: [UICollectionViewUpdateItem]) {
                estimated = Set(items.compactMap { $0.indexPathAfterUpdate?.item })
                sizedInBatch = []
                change = { [unowned self] in
                    let item = $0.indexPath.item
                    $0.frame.origin.y += 300 * CGFloat(estimated.count { $0 < item })
                    if estimated.contains(item) { $0.frame.size.height = 400 }
                }
            }

            override func shouldInvalidateLayout(
                forPreferredLayoutAttributes preferred: UICollectionViewLayoutAttributes,
                withOriginalAttributes original: UICollectionViewLayoutAttributes
            ) -> Bool {
                sizedInBatch.append(original.indexPath.item)
                return estimated.remove(original.indexPath.item) != nil
            }

            override func finalizeCollectionViewUpdates() { #expect(sizedInBatch == [5]) }
        }
        let update = BatchUpdate(insert: [5, 6].map { .init(at: ItemPath(section: 0, item: $0)) })
        expect(try frames(update) { Estimating() }[2].screens[0].cell(6)?.screenFrame, 10, 100, 200, 100)
    }

    @Test func theEndIsReadAfterTheLayoutHasTheUpdateItems() throws {
        final class Late: RowsLayout {
            private var rows = 9
            override var collectionViewContentSize: CGSize { CGSize(width: 300, height: rows * 100) }
            override func prepare(forCollectionViewUpdates items: [UICollectionViewUpdateItem]) { rows -= items.count }
        }
        #expect(
            try frames(BatchUpdate(delete: [ItemPath(section: 0, item: 8)])) { Late() }.map(\.offset) == [
                500, 450, 400,
            ])
    }

    @Test(arguments: [1, 0] as [CGFloat]) func aSurvivorIsSeenOnceUnlessItFadesOut(alpha: CGFloat) throws {
        final class Staying: RowsLayout {
            var alpha: CGFloat = 1

            override func finalLayoutAttributesForDisappearingItem(at path: IndexPath)
                -> UICollectionViewLayoutAttributes?
            {
                let attributes = layoutAttributesForItem(at: path)
                attributes?.alpha = alpha
                return attributes
            }
        }
        let halfway = try frames(BatchUpdate(insert: [.init(at: ItemPath(section: 0, item: 5))])) {
            let layout = Staying()
            layout.alpha = alpha
            return layout
        }[1]
        #expect(halfway.screens[0].elements.count == (alpha == 0 ? 4 : 0))
        expect(halfway.screens[1].cell(6)?.screenFrame, 10, 50, 200, 100)
    }

    @Test func aTestMayMakeItsOwnUpdateItems() throws {
        final class Insertion: UICollectionViewUpdateItem {
            override var updateAction: Action { .insert }
            override var indexPathAfterUpdate: IndexPath? { [0, 4] }
        }
        try Scene().runUIKit {
            let layout = RowsLayout()
            layout.prepare(forCollectionViewUpdates: [Insertion()])
            #expect(layout.calls == ["insert -1 4"])
        }
    }
}
