import Layoutshot
import LayoutshotUIKit
import Testing

struct GeometryTests {
    @Test func anAffineTransformAppliesItsLastStepFirst() {
        let transform: CGAffineTransform = CGAffineTransform(translationX: 10, y: 20).rotated(by: .pi / 2).scaledBy(
            x: 2, y: 3)
        let point: CGPoint = CGPoint(x: 1, y: 1).applying(transform)
        let back: CGPoint = point.applying(transform.inverted())
        expect([point.x, point.y, back.x, back.y], [7, 22, 1, 1])
        expect(CGRect(x: 0, y: 0, width: 1, height: 1).applying(transform), 7, 20, 3, 2)
    }

    @Test func rotationsAgreeWithTheEngines() {
        let engines: [Transform] = [.rotationX(degrees: 30), .rotationY(degrees: 30), .rotation(degrees: 30)]
        for (axis, engine) in zip([[2, 0, 0], [0, 2, 0], [0, 0, 2]] as [[CGFloat]], engines) {
            expect(entries(CATransform3DMakeRotation(.pi / 6, axis[0], axis[1], axis[2])), engine.matrix)
        }
    }

    @Test func aTransformTimesItsInverseIsTheIdentity() {
        var transform: CATransform3D = CATransform3DIdentity
        transform.m34 = -0.002
        transform = CATransform3DScale(
            CATransform3DRotate(CATransform3DTranslate(transform, 5, 6, 7), .pi / 2, 1, 2, 3), 2, 3, 4)
        expect(entries(CATransform3DConcat(transform, CATransform3DInvert(transform))), Transform.identity.matrix)
        expect(
            [CATransform3DIsAffine(transform), CATransform3DIsAffine(CATransform3DMakeScale(2, 2, 1))],
            equals: [false, true])
    }

    @Test func fontsAndColoursFollowTheVariant() throws {
        try Scene(appearance: .dark, textSize: .xxxLarge).runUIKit {
            expect(
                [UIFont.preferredFont(forTextStyle: .body).pointSize, UIFontMetrics.default.scaledValue(for: 44)],
                [23, 58])
            expect(UIColor.label.withAlphaComponent(0.5).cgColor.components, [1, 1, 1, 0.5])
            expect(UIColor(hue: 1 / 3, saturation: 1, brightness: 0.5, alpha: 1).cgColor.components, [0, 0.5, 0, 1])
            expect(UIApplication.shared.preferredContentSizeCategory, equals: .extraExtraExtraLarge)
        }
    }

    private func entries(_ t: CATransform3D) -> [CGFloat] {
        [
            t.m11, t.m12, t.m13, t.m14, t.m21, t.m22, t.m23, t.m24, t.m31, t.m32, t.m33, t.m34, t.m41, t.m42, t.m43,
            t.m44,
        ]
    }
}
