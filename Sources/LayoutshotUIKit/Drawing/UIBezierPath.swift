import Foundation
import LayoutshotCells
import LayoutshotDisplay

/// An outline, with the way to stroke and fill it.
open class UIBezierPath: NSObject, NSCopying {
    private var outline: CGMutablePath = .init()
    private var dashes: (lengths: [CGFloat], phase: CGFloat) = ([], 0)

    open var lineWidth: CGFloat = 1
    open var lineCapStyle: CGLineCap = .butt
    open var lineJoinStyle: CGLineJoin = .miter
    open var miterLimit: CGFloat = 10
    open var flatness: CGFloat = 0.6
    open var usesEvenOddFillRule: Bool = false

    public override init() {}
    public required init?(coder: NSCoder) {}

    public convenience init(cgPath: CGPath) {
        self.init()
        self.cgPath = cgPath
    }

    public convenience init(rect: CGRect) { self.init(cgPath: CGPath(rect: rect, transform: nil)) }
    public convenience init(ovalIn rect: CGRect) { self.init(cgPath: CGPath(ellipseIn: rect, transform: nil)) }

    public convenience init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
        self.init(cgPath: CGPath(Path(rounded: rect.standardized, radius: cornerRadius)))
    }

    /// As in UIKit, only the width of `cornerRadii` counts.
    public convenience init(roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii: CGSize) {
        let clockwise: [UIRectCorner] = [.topLeft, .topRight, .bottomRight, .bottomLeft]
        let radii: [CGFloat] = clockwise.map { corners.contains($0) ? cornerRadii.width : 0 }
        self.init(cgPath: CGPath(Path(rounded: rect.standardized, radii: radii, curve: .continuous)))
    }

    public convenience init(
        arcCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
    ) {
        self.init()
        addArc(withCenter: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise)
    }

    open var cgPath: CGPath {
        get { CGPath(outline.path) }
        set { outline = CGMutablePath(newValue.path) }
    }

    open var isEmpty: Bool { outline.isEmpty }
    open var bounds: CGRect { outline.boundingBoxOfPath }
    open var currentPoint: CGPoint { outline.currentPoint }

    open func move(to point: CGPoint) { outline.move(to: point) }
    open func addLine(to point: CGPoint) { outline.addLine(to: point) }
    open func addQuadCurve(to end: CGPoint, controlPoint: CGPoint) {
        outline.addQuadCurve(to: end, control: controlPoint)
    }

    open func addCurve(to end: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
        outline.addCurve(to: end, control1: controlPoint1, control2: controlPoint2)
    }

    open func addArc(
        withCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
    ) {
        outline.addArc(
            center: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: !clockwise)
    }

    open func close() { outline.closeSubpath() }
    open func removeAllPoints() { outline = CGMutablePath() }
    open func append(_ other: UIBezierPath) { outline.addPath(other.cgPath) }
    open func apply(_ transform: CGAffineTransform) { outline = CGMutablePath(outline.path.applying(transform)) }
    open func contains(_ point: CGPoint) -> Bool { outline.contains(point, using: rule) }
    open func reversing() -> UIBezierPath { styled(outline.path.reversed) }
    open func copy(with zone: NSZone? = nil) -> Any { styled(outline.path) }

    open func setLineDash(_ pattern: UnsafePointer<CGFloat>?, count: Int, phase: CGFloat) {
        dashes = (pattern.map { Array(UnsafeBufferPointer(start: $0, count: max(0, count))) } ?? [], phase)
    }

    open func fill() { UIGraphicsGetCurrentContext()?.fill(outline.path, rule: rule) }
    open func addClip() { UIGraphicsGetCurrentContext()?.clip(to: outline.path, rule: rule) }

    open func stroke() {
        var style = LineStyle()
        style.width = lineWidth
        style.cap = lineCapStyle.lowered
        style.join = lineJoinStyle.lowered
        style.miterLimit = miterLimit
        style.dashes = dashes.lengths
        style.dashPhase = dashes.phase
        UIGraphicsGetCurrentContext()?.stroke(outline.path, style: style)
    }

    open func fill(with blendMode: CGBlendMode, alpha: CGFloat) {
        UIGraphicsGetCurrentContext()?.blending(blendMode, alpha: alpha, fill)
    }

    open func stroke(with blendMode: CGBlendMode, alpha: CGFloat) {
        UIGraphicsGetCurrentContext()?.blending(blendMode, alpha: alpha, stroke)
    }

    private var rule: CGPathFillRule { usesEvenOddFillRule ? .evenOdd : .winding }

    private func styled(_ path: Path) -> UIBezierPath {
        let other = UIBezierPath(cgPath: CGPath(path))
        other.lineWidth = lineWidth
        other.lineCapStyle = lineCapStyle
        other.lineJoinStyle = lineJoinStyle
        other.miterLimit = miterLimit
        other.usesEvenOddFillRule = usesEvenOddFillRule
        other.dashes = dashes
        return other
    }
}
