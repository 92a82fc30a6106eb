import Foundation
import LayoutshotDisplay
import LayoutshotLayout

extension CALayer {
    /// The frame that it would have with no transform.
    var untransformedFrame: CGRect {
        let size: CGSize = bounds.size
        let origin: CGPoint =
            exactOrigin
            ?? CGPoint(x: position.x - anchorPoint.x * size.width, y: position.y - anchorPoint.y * size.height)
        return CGRect(origin: origin, size: size)
    }

    var transformedFrame: CGRect { Projection(flattening: ownTransform).bounds(of: bounds) }

    /// From its bounds' coordinates to its superlayer's.
    var projectionToSuperlayer: Projection {
        guard isTransformed || superlayer?.transformsSublayers == true else {
            let origin: CGPoint = untransformedFrame.origin
            return Projection(tx: origin.x - bounds.origin.x, ty: origin.y - bounds.origin.y)
        }
        return Projection(flattening: transformToSuperlayer)
    }

    /// The same with depth kept, and with the superlayer's `sublayerTransform`, which turns about that layer's anchor.
    var transformToSuperlayer: Transform {
        guard let superlayer, superlayer.transformsSublayers else { return ownTransform }
        let pivot: CGPoint = superlayer.anchor
        return ownTransform.then(.translation(x: -pivot.x, y: -pivot.y)).then(superlayer.sublayerTransform.lowered)
            .then(.translation(x: pivot.x, y: pivot.y))
    }

    var transformsSublayers: Bool { !CATransform3DIsIdentity(sublayerTransform) }

    func position(forUntransformedFrame frame: CGRect) -> CGPoint {
        CGPoint(x: frame.minX + anchorPoint.x * frame.width, y: frame.minY + anchorPoint.y * frame.height)
    }

    /// The size and position that give it `frame`. As in Core Animation, a transform is undone from both.
    func geometry(for frame: CGRect) -> (size: CGSize, position: CGPoint) {
        let box: CGRect = frame.isNull ? .zero : frame.standardized
        guard isTransformed else { return (box.size, position(forUntransformedFrame: box)) }
        let affine: CGAffineTransform = transform.flat
        let size: CGSize = CGRect(origin: .zero, size: box.size).applying(affine.inverted()).size
        let toMiddle = CGPoint(x: (0.5 - anchorPoint.x) * size.width, y: (0.5 - anchorPoint.y) * size.height)
        let shift: CGPoint = toMiddle.applying(affine)
        return (size, CGPoint(x: box.midX - shift.x, y: box.midY - shift.y))
    }

    func keepExactOrigin(of frame: CGRect) {
        guard !isTransformed, frame.size == bounds.size, position == position(forUntransformedFrame: frame) else {
            return
        }
        exactOrigin = frame.origin
    }

    /// The anchor point in its bounds' coordinates.
    private var anchor: CGPoint { position(forUntransformedFrame: bounds) }

    private var ownTransform: Transform {
        Transform.translation(x: -anchor.x, y: -anchor.y, z: -anchorPointZ).then(transform.lowered)
            .then(.translation(x: position.x, y: position.y, z: zPosition))
    }

    public func convert(_ point: CGPoint, to layer: CALayer?) -> CGPoint { projection(to: layer).apply(to: point) }
    public func convert(_ rect: CGRect, to layer: CALayer?) -> CGRect { projection(to: layer).bounds(of: rect) }

    public func convert(_ point: CGPoint, from layer: CALayer?) -> CGPoint {
        projection(to: layer).inverted.apply(to: point)
    }

    public func convert(_ rect: CGRect, from layer: CALayer?) -> CGRect {
        projection(to: layer).inverted.bounds(of: rect)
    }

    private func projection(to layer: CALayer?) -> Projection {
        projectionToRoot.then(layer?.projectionToRoot.inverted ?? .identity)
    }

    private var projectionToRoot: Projection { projectionToSuperlayer.then(superlayer?.projectionToRoot ?? .identity) }
}

extension Projection {
    /// What `transform` does to the plane of the screen.
    init(flattening transform: Transform) {
        let m: [CGFloat] = transform.matrix
        self.init(a: m[0], b: m[1], c: m[4], d: m[5], tx: m[12], ty: m[13], px: m[3], py: m[7], pw: m[15])
    }

    init(_ affine: CGAffineTransform) {
        self.init(a: affine.a, b: affine.b, c: affine.c, d: affine.d, tx: affine.tx, ty: affine.ty)
    }

    /// The map that undoes this one; the identity when there is none.
    var inverted: Projection { isTranslation ? Projection(tx: -tx, ty: -ty) : drawable?.inverse ?? .identity }
}
