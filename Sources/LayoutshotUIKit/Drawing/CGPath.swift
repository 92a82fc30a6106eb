import Foundation
import LayoutshotCells
import LayoutshotDisplay

public enum CGPathFillRule: Int, Sendable { case winding, evenOdd }

public enum CGLineCap: Int32, Sendable {
    case butt, round, square

    var lowered: LineStyle.Cap { self == .butt ? .butt : self == .round ? .round : .square }
}

public enum CGLineJoin: Int32, Sendable {
    case miter, round, bevel

    var lowered: LineStyle.Join { self == .miter ? .miter : self == .round ? .round : .bevel }
}

/// An outline of lines and curves.
public class CGPath: Hashable, @unchecked Sendable {
    fileprivate(set) var path: Path

    init(_ path: Path) { self.path = path }

    public convenience init(rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
        self.init(Path(rectangle: rect).applying(transform?.pointee ?? .identity))
    }

    public convenience init(ellipseIn rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
        self.init(Path(ellipseIn: rect).applying(transform?.pointee ?? .identity))
    }

    public convenience init(
        roundedRect rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat,
        transform: UnsafePointer<CGAffineTransform>?
    ) {
        // Corners that are not circular are circular ones, stretched.
        let stretch = CGAffineTransform(
            scaleX: 1, y: cornerWidth > 0 && cornerHeight > 0 ? cornerHeight / cornerWidth : 1)
        let round = Path(
            rounded: rect.applying(stretch.inverted()), radius: cornerHeight > 0 ? cornerWidth : 0, curve: .circular)
        self.init(round.applying(stretch.concatenating(transform?.pointee ?? .identity)))
    }

    public var isEmpty: Bool { path.segments.isEmpty }
    public var currentPoint: CGPoint { path.currentPoint ?? .zero }
    public var boundingBox: CGRect { path.bounds }
    public var boundingBoxOfPath: CGRect { path.tightBounds }

    public func contains(
        _ point: CGPoint, using rule: CGPathFillRule = .winding, transform: CGAffineTransform = .identity
    ) -> Bool {
        path.contains(point.applying(transform), evenOdd: rule == .evenOdd)
    }

    public func copy() -> CGPath? { CGPath(path) }
    public func mutableCopy() -> CGMutablePath? { CGMutablePath(path) }

    public func copy(using transform: UnsafePointer<CGAffineTransform>?) -> CGPath? {
        CGPath(path.applying(transform?.pointee ?? .identity))
    }

    public static func == (left: CGPath, right: CGPath) -> Bool { left.path == right.path }
    public func hash(into hasher: inout Hasher) { hasher.combine(path) }
}

public final class CGMutablePath: CGPath, @unchecked Sendable {
    public convenience init() { self.init(Path()) }

    public func move(to point: CGPoint, transform: CGAffineTransform = .identity) {
        path.add([.move(point)], transform: transform)
    }

    public func addLine(to point: CGPoint, transform: CGAffineTransform = .identity) {
        path.add([.line(point)], transform: transform)
    }

    public func addLines(between points: [CGPoint], transform: CGAffineTransform = .identity) {
        path.add(Path(through: points).segments, transform: transform)
    }

    public func addCurve(
        to end: CGPoint, control1: CGPoint, control2: CGPoint, transform: CGAffineTransform = .identity
    ) {
        path.add([.curve(control1: control1, control2: control2, end: end)], transform: transform)
    }

    public func addQuadCurve(to end: CGPoint, control: CGPoint, transform: CGAffineTransform = .identity) {
        path.addQuadCurve(to: end.applying(transform), control: control.applying(transform))
    }

    public func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
        path.add(Path(rectangle: rect).segments, transform: transform)
    }

    public func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
        for rect in rects { addRect(rect, transform: transform) }
    }

    public func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
        path.add(Path(ellipseIn: rect).segments, transform: transform)
    }

    public func addRoundedRect(
        in rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat, transform: CGAffineTransform = .identity
    ) {
        let rounded = CGPath(roundedRect: rect, cornerWidth: cornerWidth, cornerHeight: cornerHeight, transform: nil)
        addPath(rounded, transform: transform)
    }

    /// Core Graphics counts with y upward, so `clockwise` is anticlockwise on screen.
    public func addArc(
        center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool,
        transform: CGAffineTransform = .identity
    ) {
        let sweep: CGFloat = Path.sweep(from: startAngle, to: endAngle, increasing: !clockwise)
        path.addArc(center: center, radius: radius, from: startAngle, by: sweep, transform: transform)
    }

    public func addRelativeArc(
        center: CGPoint, radius: CGFloat, startAngle: CGFloat, delta: CGFloat, transform: CGAffineTransform = .identity
    ) {
        path.addArc(center: center, radius: radius, from: startAngle, by: delta, transform: transform)
    }

    public func addArc(
        tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
    ) {
        path.addArc(corner: tangent1End, next: tangent2End, radius: radius, transform: transform)
    }

    public func addPath(_ other: CGPath, transform: CGAffineTransform = .identity) {
        path.add(other.path.segments, transform: transform)
    }

    public func closeSubpath() { path.add([.close]) }
}
