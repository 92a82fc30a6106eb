import Foundation
import LayoutshotCells
import LayoutshotDisplay

/// A path that is filled and stroked over the layer's background.
open class CAShapeLayer: CALayer {
    /// Kept as a copy, so that later changes to a mutable path do not show.
    open var path: CGPath? { didSet { path = path?.copy() } }
    open var fillColor: CGColor? = CGColor(.black)
    open var fillRule: CAShapeLayerFillRule = .nonZero
    open var strokeColor: CGColor?
    open var strokeStart: CGFloat = 0
    open var strokeEnd: CGFloat = 1
    open var lineWidth: CGFloat = 1
    open var lineCap: CAShapeLayerLineCap = .butt
    open var lineJoin: CAShapeLayerLineJoin = .miter
    open var miterLimit: CGFloat = 10
    open var lineDashPattern: [NSNumber]?
    open var lineDashPhase: CGFloat = 0

    override var animatableProperties: [String: AnimatableProperty] {
        super.animatableProperties.merging([
            "path": .init(self, \.path), "fillColor": .init(self, \.fillColor),
            "strokeColor": .init(self, \.strokeColor),
            "strokeStart": .init(self, number: \.strokeStart), "strokeEnd": .init(self, number: \.strokeEnd),
            "lineWidth": .init(self, number: \.lineWidth), "lineDashPhase": .init(self, number: \.lineDashPhase),
        ]) { $1 }
    }

    override func content(in shape: RoundedBox) -> [Command] {
        guard var outline = path?.path else { return [] }
        var commands: [Command] = []
        outline.usesEvenOddRule = fillRule == .evenOdd
        if let color = fillColor?.value, color.alpha > 0 { commands.append(.fill(outline, .solid(color))) }
        if let color = strokeColor?.value, color.alpha > 0, strokeStart < strokeEnd {
            commands.append(.line(outline.trimmed(from: strokeStart, to: strokeEnd), .solid(color), lineStyle))
        }
        return commands
    }

    private var lineStyle: LineStyle {
        var style = LineStyle()
        style.width = lineWidth
        style.cap = lineCap == .round ? .round : lineCap == .square ? .square : .butt
        style.join = lineJoin == .round ? .round : lineJoin == .bevel ? .bevel : .miter
        style.miterLimit = miterLimit
        style.dashes = lineDashPattern?.map { CGFloat($0.doubleValue) } ?? []
        style.dashPhase = lineDashPhase
        return style
    }
}
