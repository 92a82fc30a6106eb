// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation
import LayoutshotLayout

/// A 3D transform. A point is a row vector that is multiplied from the left.
public struct CATransform3D: Sendable {
    public var m11: CGFloat, m12: CGFloat, m13: CGFloat, m14: CGFloat
    public var m21: CGFloat, m22: CGFloat, m23: CGFloat, m24: CGFloat
    public var m31: CGFloat, m32: CGFloat, m33: CGFloat, m34: CGFloat
    public var m41: CGFloat, m42: CGFloat, m43: CGFloat, m44: CGFloat

    public init(
        m11: CGFloat = 0, m12: CGFloat = 0, m13: CGFloat = 0, m14: CGFloat = 0,
        m21: CGFloat = 0, m22: CGFloat = 0, m23: CGFloat = 0, m24: CGFloat = 0,
        m31: CGFloat = 0, m32: CGFloat = 0, m33: CGFloat = 0, m34: CGFloat = 0,
        m41: CGFloat = 0, m42: CGFloat = 0, m43: CGFloat = 0, m44: CGFloat = 0
    ) {
        self.m11 = m11
        self.m12 = m12
        self.m13 = m13
        self.m14 = m14
        self.m21 = m21
        self.m22 = m22
        self.m23 = m23
        self.m24 = m24
        self.m31 = m31
        self.m32 = m32
        self.m33 = m33
        self.m34 = m34
        self.m41 = m41
        self.m42 = m42
        self.m43 = m43
        self.m44 = m44
    }
}

public let CATransform3DIdentity: CATransform3D = .init(Transform.identity)

public func CATransform3DIsIdentity(_ t: CATransform3D) -> Bool { t.lowered.isIdentity }

public func CATransform3DEqualToTransform(_ a: CATransform3D, _ b: CATransform3D) -> Bool { a.lowered == b.lowered }

public func CATransform3DConcat(_ a: CATransform3D, _ b: CATransform3D) -> CATransform3D {
    CATransform3D(a.lowered.then(b.lowered))
}

public func CATransform3DMakeTranslation(_ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
    CATransform3D(Transform.translation(x: tx, y: ty, z: tz))
}

public func CATransform3DMakeScale(_ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
    CATransform3D(m11: sx, m22: sy, m33: sz, m44: 1)
}

/// Turns by `angle` radians about the vector (x, y, z). A vector of no length gives the identity.
public func CATransform3DMakeRotation(_ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
    let length: CGFloat = hypot(hypot(x, y), z)
    guard length != 0 else { return CATransform3DIdentity }
    let unit: [CGFloat] = [x / length, y / length, z / length]
    var matrix: [CGFloat] = Transform.identity.matrix
    // Rodrigues' formula, for row vectors.
    for row in 0..<3 {
        let next: Int = (row + 1) % 3
        let last: Int = (row + 2) % 3
        let along: CGFloat = unit[row] * (1 - cos(angle))
        matrix[row * 4 + row] = along * unit[row] + cos(angle)
        matrix[row * 4 + next] = along * unit[next] + unit[last] * sin(angle)
        matrix[row * 4 + last] = along * unit[last] - unit[next] * sin(angle)
    }
    return CATransform3D(Transform(matrix: matrix))
}

public func CATransform3DTranslate(_ t: CATransform3D, _ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
    CATransform3DConcat(CATransform3DMakeTranslation(tx, ty, tz), t)
}

public func CATransform3DScale(_ t: CATransform3D, _ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
    CATransform3DConcat(CATransform3DMakeScale(sx, sy, sz), t)
}

public func CATransform3DRotate(
    _ t: CATransform3D, _ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat
) -> CATransform3D {
    CATransform3DConcat(CATransform3DMakeRotation(angle, x, y, z), t)
}

/// A transform that has no inverse is returned as it is.
public func CATransform3DInvert(_ t: CATransform3D) -> CATransform3D {
    let matrix: [CGFloat] = t.lowered.matrix
    let identity: [CGFloat] = Transform.identity.matrix
    var rows: [[CGFloat]] = stride(from: 0, to: 16, by: 4).map {
        Array(matrix[$0..<$0 + 4]) + identity[$0..<$0 + 4]
    }
    for column in 0..<4 {
        let pivot: Int = (column..<4).max { abs(rows[$0][column]) < abs(rows[$1][column]) } ?? column
        let divisor: CGFloat = rows[pivot][column]
        guard divisor != 0 else { return t }
        rows.swapAt(column, pivot)
        rows[column] = rows[column].map { $0 / divisor }
        for row in 0..<4 where row != column {
            let factor: CGFloat = rows[row][column]
            for entry in 0..<8 { rows[row][entry] -= factor * rows[column][entry] }
        }
    }
    return CATransform3D(Transform(matrix: rows.flatMap { $0[4...] }))
}

public func CATransform3DMakeAffineTransform(_ m: CGAffineTransform) -> CATransform3D {
    CATransform3D(Transform(a: m.a, b: m.b, c: m.c, d: m.d, tx: m.tx, ty: m.ty))
}

public func CATransform3DGetAffineTransform(_ t: CATransform3D) -> CGAffineTransform {
    CGAffineTransform(t.m11, t.m12, t.m21, t.m22, t.m41, t.m42)
}

public func CATransform3DIsAffine(_ t: CATransform3D) -> Bool {
    CATransform3DEqualToTransform(t, CATransform3DMakeAffineTransform(CATransform3DGetAffineTransform(t)))
}

extension CATransform3D {
    init(_ transform: Transform) {
        let m: [CGFloat] = transform.matrix
        self.init(
            m11: m[0], m12: m[1], m13: m[2], m14: m[3], m21: m[4], m22: m[5], m23: m[6], m24: m[7],
            m31: m[8], m32: m[9], m33: m[10], m34: m[11], m41: m[12], m42: m[13], m43: m[14], m44: m[15])
    }

    var lowered: Transform {
        Transform(matrix: [m11, m12, m13, m14, m21, m22, m23, m24, m31, m32, m33, m34, m41, m42, m43, m44])
    }

    /// What a `transform` property shows of a `transform3D`: the identity when it has depth.
    var flat: CGAffineTransform {
        get { CATransform3DIsAffine(self) ? CATransform3DGetAffineTransform(self) : .identity }
        set { self = CATransform3DMakeAffineTransform(newValue) }
    }
}
