import Layoutshot
import LayoutshotUIKit
import Testing

struct MeetingTests {
    private let square = CGRect(x: 0, y: 0, width: 50, height: 50)

    @Test func aSharedEdgeIsNoOverlap() {
        let cases: [(other: CGRect, meets: Bool)] = [
            (CGRect(x: 49, y: 49, width: 5, height: 5), true), (CGRect(x: 50, y: 0, width: 5, height: 5), false),
            (CGRect(x: 0, y: 50, width: 5, height: 5), false), (CGRect(x: 5, y: 5, width: 9, height: 0), true),
            (CGRect(x: -CGFloat.infinity, y: 9, width: CGFloat.infinity, height: 5), true),
            (CGRect(x: -CGFloat.infinity, y: 60, width: CGFloat.infinity, height: 5), false), (.null, false),
            (.infinite, true),
        ]
        for (other, meets) in cases {
            expect([square.intersects(other), other.intersects(square)], equals: [meets, meets])
        }
        expect(square.intersection(square.offsetBy(dx: 20, dy: -10)), 20, 0, 30, 40)
        expect(square.intersection(square.offsetBy(dx: 60, dy: 0)).isNull, equals: true)
        expect([square.contains(square.origin), square.contains(CGPoint(x: 50, y: 9))], equals: [true, false])
        expect(square.contains(square.insetBy(dx: 1, dy: 1)), equals: true)
    }

    @Test func aFrameThatIsNotANumberIsAnErrorAlsoWhenTheLayoutFiltersIt() {
        final class Filtering: RowsLayout {
            override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
                change = { $0.center.y = .nan }
                return super.layoutAttributesForElements(in: rect)?.filter {
                    $0.frame.contains(rect.origin) || rect.intersects($0.frame)
                }
            }
        }
        expectError("invalid-element", saying: "not finite") {
            try Scene.small(3, layout: .uikit { Filtering() }).frames()
        }
    }
}
