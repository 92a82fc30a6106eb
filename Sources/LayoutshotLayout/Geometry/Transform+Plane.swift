import Foundation

/// What a transform does to a flat element.
extension Transform {
    /// `[a, b, c, d, tx, ty]`: the whole story when `isAffine`.
    package var affineEntries: [CGFloat] {
        let m: [CGFloat] = matrix
        return [m[0], m[1], m[4], m[5], m[12], m[13]]
    }

    /// `[px, py, pw]`: a point `(x, y)` is divided by `px x + py y + pw`.
    package var perspectiveEntries: [CGFloat] {
        let m: [CGFloat] = matrix
        return [m[3], m[7], m[15]]
    }

    package var isAffine: Bool { isIdentity || perspectiveEntries == [0, 0, 1] }

    /// The same movement as seen in a mirror that stands upright.
    package var mirrored: Transform {
        guard !isIdentity else { return self }
        let flip: Transform = .scale(x: -1, y: 1)
        return flip.then(self).then(flip)
    }

    /// The box around `frame` once it is transformed about its centre.
    package func bounds(of frame: CGRect) -> CGRect {
        guard !isIdentity else { return frame }
        let m: [CGFloat] = matrix
        var low = CGPoint(x: CGFloat.infinity, y: .infinity)
        var high = CGPoint(x: -CGFloat.infinity, y: -.infinity)
        for x in [-frame.size.width / 2, frame.size.width / 2] {
            for y in [-frame.size.height / 2, frame.size.height / 2] {
                func column(_ index: Int) -> CGFloat { m[index] * x + m[4 + index] * y + m[12 + index] }
                // A corner at or behind the eye has no image; holding it just in front keeps the box finite.
                let depth: CGFloat = max(column(3), 1e-3)
                let corner = CGPoint(x: column(0) / depth, y: column(1) / depth)
                low = CGPoint(x: min(low.x, corner.x), y: min(low.y, corner.y))
                high = CGPoint(x: max(high.x, corner.x), y: max(high.y, corner.y))
            }
        }
        return CGRect(x: frame.midX + low.x, y: frame.midY + low.y, width: high.x - low.x, height: high.y - low.y)
    }
}
