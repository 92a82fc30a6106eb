import Foundation

extension Projection {
    /// Whether the map only scales, mirrors and moves.
    package var isUpright: Bool { isAffine && b == 0 && c == 0 }

    /// The same map, with `pw` at 1 if it is affine; nil when it shows nothing, as with a scale of zero.
    package var drawable: Projection? {
        var map: Projection = self
        if isAffine {
            guard pw > 0 else { return nil }
            map = Projection(a: a / pw, b: b / pw, c: c / pw, d: d / pw, tx: tx / pw, ty: ty / pw)
        }
        let total: CGFloat = abs(map.a) + abs(map.b) + abs(map.c) + abs(map.d) + abs(map.tx) + abs(map.ty)
        return total + abs(px) + abs(py) + abs(map.pw) < 1e14 && abs(map.determinant) > 1e-12 ? map : nil
    }

    package var inverse: Projection {
        let whole: CGFloat = determinant
        return Projection(
            a: (d * pw - ty * py) / whole, b: (ty * px - b * pw) / whole, c: (tx * py - c * pw) / whole,
            d: (a * pw - tx * px) / whole, tx: (c * ty - tx * d) / whole, ty: (tx * b - a * ty) / whole,
            px: (b * py - d * px) / whole, py: (c * px - a * py) / whole, pw: (a * d - c * b) / whole)
    }

    /// The box around the mapped part of `box` that lies in front of the viewer.
    package func boundsInFront(of box: CGRect) -> CGRect {
        let corners: [CGPoint] = box.corners
        let nearest: CGFloat = (corners.map(depth).max() ?? 0) * 1e-6
        let outline: [CGPoint] = zip(corners, corners[1...] + corners[..<1]).flatMap { from, to -> [CGPoint] in
            let start: CGFloat = depth(at: from) - nearest
            let end: CGFloat = depth(at: to) - nearest
            let share: CGFloat = start / (start - end)
            let crossing = CGPoint(x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share)
            return (start > 0 ? [from] : []) + ((start > 0) != (end > 0) ? [crossing] : [])
        }
        return CGRect(around: outline.map(apply))
    }

    /// The most that a length along each axis grows, at any corner of `box` that is in front of the viewer.
    package func magnification(of box: CGRect) -> SIMD2<Double> {
        box.corners.reduce(SIMD2(repeating: 1e-9)) { most, corner in
            let w: CGFloat = depth(at: corner)
            guard w > 0 else { return most }
            let mapped: CGPoint = apply(to: corner)
            let across: Double = hypot(a - mapped.x * px, b - mapped.y * px)
            let down: Double = hypot(c - mapped.x * py, d - mapped.y * py)
            return pointwiseMax(most, SIMD2(across, down) / w)
        }
    }

    /// Negative when the map shows the back of the plane.
    package var determinant: CGFloat {
        a * (d * pw - ty * py) - c * (b * pw - ty * px) + tx * (b * py - d * px)
    }

    private func depth(at point: CGPoint) -> CGFloat {
        px * point.x + py * point.y + pw
    }
}
