import Foundation
import LayoutshotCells
import LayoutshotDisplay

/// A gradient over the layer's background. Its points run from 0 to 1 across the bounds, and stretch with them.
open class CAGradientLayer: CALayer {
    open var colors: [Any]?
    open var locations: [NSNumber]?
    open var startPoint: CGPoint = .init(x: 0.5, y: 0)
    open var endPoint: CGPoint = .init(x: 0.5, y: 1)
    open var type: CAGradientLayerType = .axial

    override var animatableProperties: [String: AnimatableProperty] {
        super.animatableProperties.merging([
            "colors": .init(self, \.colors), "locations": .init(self, \.locations),
            "startPoint": .init(self, \.startPoint), "endPoint": .init(self, \.endPoint),
        ]) { $1 }
    }

    override func content(in shape: RoundedBox) -> [Command] {
        // As on a phone, anything but a CGColor draws nothing.
        let stops: [GradientStop] = .init(
            colors?.compactMap { $0 as? CGColor } ?? [], at: locations?.map { CGFloat($0.doubleValue) })
        let box: CGRect = shape.box
        guard stops.count > 1, !box.isEmpty else { return [] }
        let start = CGPoint(x: box.minX + startPoint.x * box.width, y: box.minY + startPoint.y * box.height)
        let span = CGVector(dx: endPoint.x - startPoint.x, dy: endPoint.y - startPoint.y)
        switch type {
        case .radial: return radial(stops, in: shape, center: start, span: span)
        case .conic: return conic(stops, in: shape, center: start, span: span)
        default: return [.fill(shape.outline(), axial(stops, in: box, start: start, span: span))]
        }
    }

    /// Its bands are square to its axis in the unit square, and so not in a box of other proportions.
    private func axial(_ stops: [GradientStop], in box: CGRect, start: CGPoint, span: CGVector) -> Paint {
        let slope = CGVector(dx: span.dx / box.width, dy: span.dy / box.height)
        let reach: CGFloat = (span.dx * span.dx + span.dy * span.dy) / (slope.dx * slope.dx + slope.dy * slope.dy)
        guard reach.isFinite else { return .solid(stops[stops.count - 1].color) }
        return .linear(stops, from: start, to: CGPoint(x: start.x + slope.dx * reach, y: start.y + slope.dy * reach))
    }

    /// An ellipse, whose box has a corner at the end point.
    private func radial(_ stops: [GradientStop], in shape: RoundedBox, center: CGPoint, span: CGVector) -> [Command] {
        let radii = CGSize(width: abs(span.dx) * shape.box.width, height: abs(span.dy) * shape.box.height)
        guard radii.width > 0, radii.height > 0 else { return [] }
        let map = Projection(d: radii.height / radii.width, tx: center.x, ty: center.y)
        let circle: [Command] = [
            .fill(shape.outline().mapped(map.inverted.apply), .radial(stops, center: .zero, radius: radii.width))
        ]
        return circle.transformed(by: map)
    }

    /// Wedges of one colour each, clockwise from the direction of the end point.
    private func conic(_ stops: [GradientStop], in shape: RoundedBox, center: CGPoint, span: CGVector) -> [Command] {
        let count: Int = 256
        let reach: CGFloat = 3 + 2 * (abs(startPoint.x) + abs(startPoint.y))
        func rim(_ step: Int) -> CGPoint {
            let angle: CGFloat = atan2(span.dy, span.dx) + 2 * .pi * CGFloat(min(step, count)) / CGFloat(count)
            return CGPoint(
                x: center.x + reach * cos(angle) * shape.box.width, y: center.y + reach * sin(angle) * shape.box.height)
        }
        // Opaque wedges reach under the next ones, so that no seam shows.
        let steps: Int = stops.allSatisfy { $0.color.alpha >= 1 } ? 32 : 1
        let wedges: [Command] = (0..<count).map { step in
            let color: RGBA = stops.color(at: (Double(step) + 0.5) / Double(count))
            return .fill(Path(through: [center, rim(step), rim(step + steps)]), .solid(color))
        }
        return [.group(wedges, clip: shape.outline(), opacity: 1)]
    }
}

extension [GradientStop] {
    /// Colours are spread evenly unless there is a location for each. A location never goes back.
    init(_ colors: [CGColor], at locations: [CGFloat]?) {
        var last: Double = 0
        self = colors.indices.map { index in
            let even: Double = Double(index) / Double(Swift.max(1, colors.count - 1))
            let wanted: Double = locations.flatMap { $0.count >= colors.count ? Double($0[index]) : nil } ?? even
            last = wanted > last ? Swift.min(wanted, 1) : last
            return GradientStop(colors[index].value, at: last)
        }
    }
}
