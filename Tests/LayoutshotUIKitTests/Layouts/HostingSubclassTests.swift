import Layoutshot
import LayoutshotUIKit
import Testing

@MainActor private enum Metrics { static let gap: CGFloat = 12 }

// These compile only while the classes belong to the main actor.
extension NSCollectionLayoutSection {
    fileprivate func pad() { interGroupSpacing = Metrics.gap }
}

private final class PaddedAttributes: UICollectionViewLayoutAttributes {
    func pad() { frame.origin.x = Metrics.gap }
}

private final class PaddedContext: UICollectionViewLayoutInvalidationContext {
    func pad() { contentSizeAdjustment.height = Metrics.gap }
}

struct HostingSubclassTests {
    /// One cell, which takes the size that it prefers.
    private final class Fitting: RowsLayout {
        var size: CGSize = .zero

        override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
            let attributes = super.layoutAttributesForItem(at: indexPath)
            attributes?.frame.size = size
            return attributes
        }

        override func shouldInvalidateLayout(
            forPreferredLayoutAttributes preferred: UICollectionViewLayoutAttributes,
            withOriginalAttributes original: UICollectionViewLayoutAttributes
        ) -> Bool {
            size = preferred.size
            return preferred.size != original.size
        }
    }

    @Test(arguments: [20, 200] as [CGFloat]) func aCellSizesItselfOnBothAxes(estimate: CGFloat) throws {
        var scene = Scene.small(
            layout: .uikit {
                let layout = Fitting()
                layout.size = CGSize(width: estimate, height: 100)
                return layout
            })
        scene.sections = [Section(cell: .box.width(40).height(30), items: 1)]
        expect(try scene.frames().screen.cell(0)?.frame, 10, 0, 40, 30)
    }

    @Test func aLayoutKeepsTheViewThatTheAppMadeForIt() throws {
        final class Feed: UICollectionView { let rowHeight: CGFloat = 80 }
        final class Reading: UICollectionViewFlowLayout {
            override func prepare() {
                itemSize = CGSize(
                    width: collectionView?.bounds.width ?? 0, height: (collectionView as? Feed)?.rowHeight ?? 1)
            }
        }
        let layout: SceneLayout = .uikit { view in
            let layout = Reading()
            view.keep(Feed(frame: .zero, collectionViewLayout: layout))
            return layout
        }
        expect(try Scene.small(3, layout: layout).frames().screen.cell(1)?.frame, 0, 90, 300, 80)
    }

    @Test func attributesAreCopiedAndComparedOnAnyThread() throws {
        let attributes: NSObject = try Scene().runUIKit {
            let attributes = PaddedAttributes(forCellWith: [0, 0])
            attributes.pad()
            return attributes
        }.value
        #expect(attributes.isEqual(attributes.copy()))
    }

    @Test func geometryPrintsAsOnAPhone() {
        let rect = CGRect(x: 0, y: 1, width: 2.5, height: 3)
        #expect("\(rect) \(rect.origin) \(rect.size)" == "(0.0, 1.0, 2.5, 3.0) (0.0, 1.0) (2.5, 3.0)")
    }
}
