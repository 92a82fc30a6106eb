import Foundation

#if !canImport(Darwin)
    /// A 2D transform. A point is a row vector that is multiplied from the left.
    public struct CGAffineTransform: Hashable, Codable, Sendable {
        public var a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat

        public static let identity: CGAffineTransform = .init(scaleX: 1, y: 1)

        public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
            self.a = a
            self.b = b
            self.c = c
            self.d = d
            self.tx = tx
            self.ty = ty
        }

        public init(_ a: CGFloat, _ b: CGFloat, _ c: CGFloat, _ d: CGFloat, _ tx: CGFloat, _ ty: CGFloat) {
            self.init(a: a, b: b, c: c, d: d, tx: tx, ty: ty)
        }

        public init() { self.init(0, 0, 0, 0, 0, 0) }
        public init(translationX tx: CGFloat, y ty: CGFloat) { self.init(1, 0, 0, 1, tx, ty) }
        public init(scaleX sx: CGFloat, y sy: CGFloat) { self.init(sx, 0, 0, sy, 0, 0) }
        public init(rotationAngle angle: CGFloat) { self.init(cos(angle), sin(angle), -sin(angle), cos(angle), 0, 0) }

        public var isIdentity: Bool { self == .identity }

        public func concatenating(_ next: CGAffineTransform) -> CGAffineTransform {
            let linear = CGAffineTransform(next.a, next.b, next.c, next.d, 0, 0)
            let first: CGPoint = CGPoint(x: a, y: b).applying(linear)
            let second: CGPoint = CGPoint(x: c, y: d).applying(linear)
            let shift: CGPoint = CGPoint(x: tx, y: ty).applying(next)
            return CGAffineTransform(first.x, first.y, second.x, second.y, shift.x, shift.y)
        }

        public func translatedBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
            CGAffineTransform(translationX: x, y: y).concatenating(self)
        }

        public func scaledBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
            CGAffineTransform(scaleX: x, y: y).concatenating(self)
        }

        public func rotated(by angle: CGFloat) -> CGAffineTransform {
            CGAffineTransform(rotationAngle: angle).concatenating(self)
        }

        /// A transform that has no inverse is returned as it is.
        public func inverted() -> CGAffineTransform {
            let determinant: CGFloat = a * d - b * c
            guard determinant != 0 else { return self }
            return CGAffineTransform(d / determinant, -b / determinant, -c / determinant, a / determinant, 0, 0)
                .translatedBy(x: -tx, y: -ty)
        }
    }

    /// A distance or a velocity.
    public struct CGVector: Hashable, Codable, Sendable {
        public var dx: CGFloat, dy: CGFloat

        public static let zero: CGVector = .init()

        public init(dx: CGFloat = 0, dy: CGFloat = 0) {
            self.dx = dx
            self.dy = dy
        }
        public init(dx: Int, dy: Int) { self.init(dx: CGFloat(dx), dy: CGFloat(dy)) }
    }

    extension CGPoint {
        public func applying(_ t: CGAffineTransform) -> CGPoint {
            let across: CGFloat = t.a * x + t.c * y
            let down: CGFloat = t.b * x + t.d * y
            return CGPoint(x: across + t.tx, y: down + t.ty)
        }

        public func equalTo(_ other: CGPoint) -> Bool { self == other }
    }

    extension CGSize {
        public func applying(_ t: CGAffineTransform) -> CGSize {
            let corner: CGPoint = CGPoint(x: width, y: height).applying(CGAffineTransform(t.a, t.b, t.c, t.d, 0, 0))
            return CGSize(width: corner.x, height: corner.y)
        }

        public func equalTo(_ other: CGSize) -> Bool { self == other }
    }

    extension CGRect {
        public func applying(_ t: CGAffineTransform) -> CGRect {
            guard !isNull, !t.isIdentity else { return self }
            let center: CGPoint = CGPoint(x: midX, y: midY).applying(t)
            let across: CGFloat = abs(t.a) * width + abs(t.c) * height
            let down: CGFloat = abs(t.b) * width + abs(t.d) * height
            return CGRect(center: center, size: CGSize(width: across, height: down))
        }

        public func equalTo(_ other: CGRect) -> Bool { self == other }
    }
#endif

extension CGRect {
    // Not public: many apps declare an initializer of this name.
    init(center: CGPoint, size: CGSize) {
        self.init(x: center.x - size.width / 2, y: center.y - size.height / 2, width: size.width, height: size.height)
    }
}
