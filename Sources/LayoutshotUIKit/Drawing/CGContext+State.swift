import Foundation
import LayoutshotDisplay

extension CGContext {
    /// To pixels with y upward, as Core Graphics has it.
    public var ctm: CGAffineTransform {
        state.transform.concatenating(CGAffineTransform(scale, 0, 0, -scale, -bounds.minX * scale, bounds.maxY * scale))
    }

    public var width: Int { Int(exactly: (bounds.width * scale).rounded(.up)) ?? 0 }
    public var height: Int { Int(exactly: (bounds.height * scale).rounded(.up)) ?? 0 }

    public var boundingBoxOfClipPath: CGRect {
        state.clips.reduce(bounds) { $0.intersection($1.bounds) }.applying(state.transform.inverted())
    }

    public func concatenate(_ transform: CGAffineTransform) {
        state.transform = transform.concatenating(state.transform)
    }
    public func translateBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(translationX: x, y: y)) }
    public func scaleBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(scaleX: x, y: y)) }
    public func rotate(by angle: CGFloat) { concatenate(CGAffineTransform(rotationAngle: angle)) }

    public func setFillColor(_ color: CGColor) { state.fill = color.value }
    public func setStrokeColor(_ color: CGColor) { state.stroke = color.value }
    public func setFillColor(gray: CGFloat, alpha: CGFloat) { setFillColor(CGColor(gray: gray, alpha: alpha)) }
    public func setStrokeColor(gray: CGFloat, alpha: CGFloat) { setStrokeColor(CGColor(gray: gray, alpha: alpha)) }

    public func setFillColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        setFillColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
    }

    public func setStrokeColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        setStrokeColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
    }

    public func setLineWidth(_ width: CGFloat) { state.line.width = width }
    public func setLineCap(_ cap: CGLineCap) { state.line.cap = cap.lowered }
    public func setLineJoin(_ join: CGLineJoin) { state.line.join = join.lowered }
    public func setMiterLimit(_ limit: CGFloat) { state.line.miterLimit = limit }

    public func setLineDash(phase: CGFloat, lengths: [CGFloat]) {
        state.line.dashes = lengths
        state.line.dashPhase = phase
    }

    public func setAlpha(_ alpha: CGFloat) { state.alpha = alpha }
    public func setBlendMode(_ mode: CGBlendMode) { state.blendMode = mode }

    public func setShadow(offset: CGSize, blur: CGFloat) {
        setShadow(offset: offset, blur: blur, color: CGColor(gray: 0, alpha: 1 / 3))
    }

    public func setShadow(offset: CGSize, blur: CGFloat, color: CGColor?) {
        state.shadow = color.map { (offset, blur, $0.value) }
    }

    public func setAllowsAntialiasing(_ allows: Bool) { setShouldAntialias(allows) }

    public func setShouldAntialias(_ should: Bool) {
        if !should { Host.current.warnOfNoEffect("turning antialiasing off", hint: "edges are always smooth") }
    }

    public func flush() {}
}
