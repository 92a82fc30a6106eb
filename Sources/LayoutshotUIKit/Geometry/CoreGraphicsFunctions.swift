// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

// The C spellings, which Swift accepts again and code that was ported from Objective-C keeps.
#if !canImport(Darwin)
    public let CGPointZero: CGPoint = .zero
    public let CGSizeZero: CGSize = .zero
    public let CGRectZero: CGRect = .zero
    public let CGRectNull: CGRect = .null
    public let CGRectInfinite: CGRect = .infinite
    public let CGAffineTransformIdentity: CGAffineTransform = .identity

    public func CGPointMake(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: x, y: y) }
    public func CGSizeMake(_ width: CGFloat, _ height: CGFloat) -> CGSize { CGSize(width: width, height: height) }
    public func CGRectMake(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
        CGRect(x: x, y: y, width: width, height: height)
    }

    public func CGRectGetMinX(_ rect: CGRect) -> CGFloat { rect.minX }
    public func CGRectGetMidX(_ rect: CGRect) -> CGFloat { rect.midX }
    public func CGRectGetMaxX(_ rect: CGRect) -> CGFloat { rect.maxX }
    public func CGRectGetMinY(_ rect: CGRect) -> CGFloat { rect.minY }
    public func CGRectGetMidY(_ rect: CGRect) -> CGFloat { rect.midY }
    public func CGRectGetMaxY(_ rect: CGRect) -> CGFloat { rect.maxY }
    public func CGRectGetWidth(_ rect: CGRect) -> CGFloat { rect.width }
    public func CGRectGetHeight(_ rect: CGRect) -> CGFloat { rect.height }
    public func CGRectIntersectsRect(_ first: CGRect, _ second: CGRect) -> Bool { first.intersects(second) }
    public func CGRectContainsPoint(_ rect: CGRect, _ point: CGPoint) -> Bool { rect.contains(point) }
    public func CGRectContainsRect(_ first: CGRect, _ second: CGRect) -> Bool { first.contains(second) }
    public func CGRectIntersection(_ first: CGRect, _ second: CGRect) -> CGRect { first.intersection(second) }
    public func CGRectIntegral(_ rect: CGRect) -> CGRect { rect.integral }
    public func CGRectStandardize(_ rect: CGRect) -> CGRect { rect.standardized }
    public func CGRectIsInfinite(_ rect: CGRect) -> Bool { rect.isInfinite }
    public func CGRectIsEmpty(_ rect: CGRect) -> Bool { rect.isEmpty }
    public func CGRectIsNull(_ rect: CGRect) -> Bool { rect.isNull }
    public func CGRectUnion(_ first: CGRect, _ second: CGRect) -> CGRect { first.union(second) }
    public func CGRectInset(_ rect: CGRect, _ dx: CGFloat, _ dy: CGFloat) -> CGRect { rect.insetBy(dx: dx, dy: dy) }
    public func CGRectOffset(_ rect: CGRect, _ dx: CGFloat, _ dy: CGFloat) -> CGRect { rect.offsetBy(dx: dx, dy: dy) }
    public func CGRectEqualToRect(_ first: CGRect, _ second: CGRect) -> Bool { first == second }
    public func CGSizeEqualToSize(_ first: CGSize, _ second: CGSize) -> Bool { first == second }
    public func CGPointEqualToPoint(_ first: CGPoint, _ second: CGPoint) -> Bool { first == second }

    public func CGAffineTransformMakeScale(_ sx: CGFloat, _ sy: CGFloat) -> CGAffineTransform {
        CGAffineTransform(scaleX: sx, y: sy)
    }

    public func CGAffineTransformMakeTranslation(_ tx: CGFloat, _ ty: CGFloat) -> CGAffineTransform {
        CGAffineTransform(translationX: tx, y: ty)
    }

    public func CGAffineTransformMakeRotation(_ angle: CGFloat) -> CGAffineTransform {
        CGAffineTransform(rotationAngle: angle)
    }

    public func CGAffineTransformScale(_ t: CGAffineTransform, _ sx: CGFloat, _ sy: CGFloat) -> CGAffineTransform {
        t.scaledBy(x: sx, y: sy)
    }

    public func CGAffineTransformTranslate(_ t: CGAffineTransform, _ tx: CGFloat, _ ty: CGFloat) -> CGAffineTransform {
        t.translatedBy(x: tx, y: ty)
    }

    public func CGAffineTransformRotate(_ t: CGAffineTransform, _ angle: CGFloat) -> CGAffineTransform {
        t.rotated(by: angle)
    }

    public func CGAffineTransformConcat(_ first: CGAffineTransform, _ next: CGAffineTransform) -> CGAffineTransform {
        first.concatenating(next)
    }

    public func CGAffineTransformInvert(_ t: CGAffineTransform) -> CGAffineTransform { t.inverted() }
    public func CGAffineTransformIsIdentity(_ t: CGAffineTransform) -> Bool { t.isIdentity }
    public func CGPointApplyAffineTransform(_ point: CGPoint, _ t: CGAffineTransform) -> CGPoint { point.applying(t) }
    public func CGSizeApplyAffineTransform(_ size: CGSize, _ t: CGAffineTransform) -> CGSize { size.applying(t) }
    public func CGRectApplyAffineTransform(_ rect: CGRect, _ t: CGAffineTransform) -> CGRect { rect.applying(t) }

    public func CGAffineTransformEqualToTransform(_ first: CGAffineTransform, _ second: CGAffineTransform) -> Bool {
        first == second
    }
#endif
