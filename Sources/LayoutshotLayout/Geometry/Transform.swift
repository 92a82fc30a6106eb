import Foundation

/// A 2D or 3D transform about an element's centre, with the conventions of `CATransform3D`.
///
/// Angles are degrees. Distances are points; y runs down and z toward the viewer.
public struct Transform: Hashable, Sendable {
    /// Nil stands for the identity, which nearly every element has.
    private var storage: [CGFloat]?

    private static let identityMatrix: [CGFloat] = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]

    /// The transform that changes nothing.
    public static let identity: Transform = .init(matrix: identityMatrix)

    /// The 16 entries m11, m12 … m44. A point is a row vector that is multiplied from the left.
    public var matrix: [CGFloat] { storage ?? Self.identityMatrix }

    /// Whether it changes nothing.
    public var isIdentity: Bool { storage == nil }

    /// Creates a transform from m11, m12 … m44. A layout that uses any other number of entries is refused.
    public init(matrix: [CGFloat]) {
        let entries: [CGFloat] = matrix.count == 16 ? matrix : Array(repeating: .nan, count: 16)
        storage = entries == Self.identityMatrix ? nil : entries
    }

    /// Creates a 2D transform from the entries of a `CGAffineTransform`.
    public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
        self.init(matrix: [a, b, 0, 0, c, d, 0, 0, 0, 0, 1, 0, tx, ty, 0, 1])
    }

    /// Scales both axes alike.
    public static func scale(_ factor: CGFloat) -> Transform { scale(x: factor, y: factor) }

    /// Scales each axis by its own factor.
    public static func scale(x: CGFloat, y: CGFloat) -> Transform { Transform(a: x, b: 0, c: 0, d: y, tx: 0, ty: 0) }

    /// Moves by a distance.
    public static func translation(x: CGFloat = 0, y: CGFloat = 0, z: CGFloat = 0) -> Transform {
        Transform(matrix: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1])
    }

    /// Turns clockwise in the plane of the screen.
    public static func rotation(degrees: CGFloat) -> Transform {
        let (s, c) = sineAndCosine(degrees)
        return Transform(a: c, b: s, c: -s, d: c, tx: 0, ty: 0)
    }

    /// Turns about the horizontal axis; a positive angle brings the bottom edge toward the viewer.
    public static func rotationX(degrees: CGFloat) -> Transform {
        let (s, c) = sineAndCosine(degrees)
        return Transform(matrix: [1, 0, 0, 0, 0, c, s, 0, 0, -s, c, 0, 0, 0, 0, 1])
    }

    /// Turns about the vertical axis; a positive angle brings the left edge toward the viewer.
    public static func rotationY(degrees: CGFloat) -> Transform {
        let (s, c) = sineAndCosine(degrees)
        return Transform(matrix: [c, 0, -s, 0, 0, 1, 0, 0, s, 0, c, 0, 0, 0, 0, 1])
    }

    /// Shows depth to an eye `distance` points from the screen, as `m34 = -1 / distance` does. Apply it last.
    public static func perspective(distance: CGFloat) -> Transform {
        Transform(matrix: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, -1 / distance, 0, 0, 0, 1])
    }

    /// This transform followed by `next`.
    public func then(_ next: Transform) -> Transform {
        guard let left = storage else { return next }
        guard let right = next.storage else { return self }
        var product: [CGFloat] = Array(repeating: 0, count: 16)
        for index in 0..<16 {
            let row: Int = index - index % 4
            let column: Int = index % 4
            for term in 0..<4 { product[index] += left[row + term] * right[term * 4 + column] }
        }
        return Transform(matrix: product)
    }

    private static func sineAndCosine(_ degrees: CGFloat) -> (sine: CGFloat, cosine: CGFloat) {
        let radians: CGFloat = degrees * .pi / 180
        return (sin(radians), cos(radians))
    }
}
