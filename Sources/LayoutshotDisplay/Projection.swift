import Foundation

/// A map of the plane: `(x, y)` goes to `((a x + c y + tx) / w, (b x + d y + ty) / w)`, with `w = px x + py y + pw`.
///
/// It is affine unless `px` or `py` is set. Points with `w <= 0` lie behind the viewer and are not drawn.
package struct Projection: Hashable, Sendable {
    package var a: CGFloat
    package var b: CGFloat
    package var c: CGFloat
    package var d: CGFloat
    package var tx: CGFloat
    package var ty: CGFloat
    package var px: CGFloat
    package var py: CGFloat
    package var pw: CGFloat

    package init(
        a: CGFloat = 1, b: CGFloat = 0, c: CGFloat = 0, d: CGFloat = 1, tx: CGFloat = 0, ty: CGFloat = 0,
        px: CGFloat = 0, py: CGFloat = 0, pw: CGFloat = 1
    ) {
        self.a = a
        self.b = b
        self.c = c
        self.d = d
        self.tx = tx
        self.ty = ty
        self.px = px
        self.py = py
        self.pw = pw
    }

    package static let identity: Projection = .init()

    package var isAffine: Bool { px == 0 && py == 0 }
    package var isTranslation: Bool { self == Projection(tx: tx, ty: ty) }

    /// This map followed by `next`.
    package func then(_ next: Projection) -> Projection {
        func row(_ x: CGFloat, _ y: CGFloat, _ w: CGFloat) -> (x: CGFloat, y: CGFloat, w: CGFloat) {
            next.homogeneous(x: x, y: y, w: w)
        }
        let first = row(a, b, px)
        let second = row(c, d, py)
        let third = row(tx, ty, pw)
        return Projection(
            a: first.x, b: first.y, c: second.x, d: second.y, tx: third.x, ty: third.y,
            px: first.w, py: second.w, pw: third.w)
    }

    package func apply(to point: CGPoint) -> CGPoint {
        let (x, y, w) = homogeneous(x: point.x, y: point.y, w: 1)
        return CGPoint(x: x / w, y: y / w)
    }

    /// The box around the mapped corners of `box`, which must lie in front of the viewer.
    package func bounds(of box: CGRect) -> CGRect {
        box.isNull ? .null : CGRect(around: box.corners.map(apply))
    }

    private func homogeneous(x: CGFloat, y: CGFloat, w: CGFloat) -> (x: CGFloat, y: CGFloat, w: CGFloat) {
        func dot(_ first: CGFloat, _ second: CGFloat, _ third: CGFloat) -> CGFloat {
            first * x + second * y + third * w
        }
        return (dot(a, c, tx), dot(b, d, ty), dot(px, py, pw))
    }
}
