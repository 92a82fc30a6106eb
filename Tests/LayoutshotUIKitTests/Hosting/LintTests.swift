import Layoutshot
import LayoutshotUIKit
import Testing

/// Pulls the fourth cell up by `lift`.
private final class LiftedLayout: UICollectionViewFlowLayout {
    var lift: CGFloat = 0

    override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        super.layoutAttributesForElements(in: rect)?.compactMap { $0.copy() as? UICollectionViewLayoutAttributes }.map {
            if $0.indexPath.item == 3 { $0.frame.origin.y -= lift }
            return $0
        }
    }
}

struct LintTests {
    private func findings(lift: CGFloat) throws -> [LintFinding] {
        let layout: SceneLayout = .uikit { _ in
            let layout = LiftedLayout()
            layout.itemSize = CGSize(width: 300, height: 50)
            layout.lift = lift
            return layout
        }
        return try Scene(layout: layout, sections: [Section(items: 40)]).lint().findings
    }

    @Test func aSubclassIsJudgedByItsOwnFrames() throws {
        // Lines are 10 apart, so a lift of 25 overlaps by 15 and one of 5 does not.
        let found: [LintFinding] = try findings(lift: 25)
        #expect(found.map(\.rule) == [.overlap] && found[0].diagnostic.message.contains("15"))
        #expect(try findings(lift: 5).isEmpty)
    }
}
