import Foundation
import LayoutshotDisplay

public enum CGPathDrawingMode: Int32, Sendable { case fill, eoFill, stroke, fillStroke, eoFillStroke }

extension CGContext {
    public var path: CGPath? { building.isEmpty ? nil : CGPath(building.path.applying(state.transform.inverted())) }
    public var isPathEmpty: Bool { building.isEmpty }
    public var currentPointOfPath: CGPoint { path?.currentPoint ?? .zero }

    public func beginPath() { building = CGMutablePath() }
    public func closePath() { building.closeSubpath() }
    public func move(to point: CGPoint) { building.move(to: point, transform: state.transform) }
    public func addLine(to point: CGPoint) { building.addLine(to: point, transform: state.transform) }
    public func addLines(between points: [CGPoint]) { building.addLines(between: points, transform: state.transform) }
    public func addRect(_ rect: CGRect) { building.addRect(rect, transform: state.transform) }
    public func addRects(_ rects: [CGRect]) { building.addRects(rects, transform: state.transform) }
    public func addEllipse(in rect: CGRect) { building.addEllipse(in: rect, transform: state.transform) }
    public func addPath(_ path: CGPath) { building.addPath(path, transform: state.transform) }

    public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
        building.addCurve(to: end, control1: control1, control2: control2, transform: state.transform)
    }

    public func addQuadCurve(to end: CGPoint, control: CGPoint) {
        building.addQuadCurve(to: end, control: control, transform: state.transform)
    }

    public func addArc(center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
        building.addArc(
            center: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise,
            transform: state.transform)
    }

    public func addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat) {
        building.addArc(tangent1End: tangent1End, tangent2End: tangent2End, radius: radius, transform: state.transform)
    }

    // MARK: Painting

    public func fillPath(using rule: CGPathFillRule = .winding) { fill(takePath(), rule: rule) }
    public func strokePath() { stroke(takePath(), style: state.line) }

    public func drawPath(using mode: CGPathDrawingMode) {
        let outline: Path = takePath()
        if mode != .stroke { fill(outline, rule: mode == .eoFill || mode == .eoFillStroke ? .evenOdd : .winding) }
        if mode != .fill, mode != .eoFill { stroke(outline, style: state.line) }
    }

    public func fill(_ rect: CGRect) { fill(Path(rectangle: rect), rule: .winding) }
    public func fill(_ rects: [CGRect]) { for rect in rects { fill(rect) } }
    public func fillEllipse(in rect: CGRect) { fill(Path(ellipseIn: rect), rule: .winding) }
    public func stroke(_ rect: CGRect) { stroke(rect, width: state.line.width) }
    public func strokeEllipse(in rect: CGRect) { stroke(Path(ellipseIn: rect), style: state.line) }
    public func clear(_ rect: CGRect) { blending(.clear, alpha: 1) { fill(rect) } }

    public func stroke(_ rect: CGRect, width: CGFloat) {
        var style: LineStyle = state.line
        style.width = width
        stroke(Path(rectangle: rect), style: style)
    }

    public func strokeLineSegments(between points: [CGPoint]) {
        let pairs: [Path.Segment] = points.enumerated().map { $0.isMultiple(of: 2) ? .move($1) : .line($1) }
        stroke(Path(pairs), style: state.line)
    }

    // MARK: Clipping

    public func clip(using rule: CGPathFillRule = .winding) { if !isPathEmpty { clip(to: takePath(), rule: rule) } }
    public func clip(to rect: CGRect) { clip(to: [rect]) }
    public func clip(to rects: [CGRect]) {
        clip(to: Path(rects.flatMap { Path(rectangle: $0).segments }), rule: .winding)
    }

    public func resetClip() {
        state.clips = []
        state.masks = []
    }

    // MARK: In the app's current coordinates

    func fill(_ outline: Path, rule: CGPathFillRule) {
        if !outline.segments.isEmpty { composite([.fill(placed(outline, rule: rule), .solid(state.fill))]) }
    }

    func clip(to outline: Path, rule: CGPathFillRule) { state.clips.append(placed(outline, rule: rule)) }

    func stroke(_ outline: Path, style: LineStyle) {
        guard !outline.segments.isEmpty else { return }
        let map: CGAffineTransform = state.transform
        let factor: CGFloat = hypot(map.a, map.b)
        guard abs(factor - hypot(map.c, map.d)) + abs(map.a * map.c + map.b * map.d) < 1e-9 else {
            return add([.line(outline, .solid(state.stroke), style)])
        }
        // A line that is only turned and scaled is drawn where it lands, which keeps it sharp.
        var scaled: LineStyle = style
        scaled.width *= factor
        scaled.dashes = style.dashes.map { $0 * factor }
        scaled.dashPhase *= factor
        composite([.line(outline.applying(map), .solid(state.stroke), scaled)])
    }

    private func placed(_ outline: Path, rule: CGPathFillRule) -> Path {
        Path(outline.applying(state.transform).segments, usesEvenOddRule: rule == .evenOdd)
    }

    private func takePath() -> Path {
        defer { beginPath() }
        return path?.path ?? Path()
    }
}
