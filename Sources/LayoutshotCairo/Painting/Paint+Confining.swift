import Foundation
import LayoutshotDisplay

extension Paint {
    var isOpaque: Bool {
        switch self {
        case .solid(let color): color.alpha >= 1
        case .linear(let stops, _, _), .radial(let stops, _, _):
            !stops.isEmpty && stops.allSatisfy { $0.color.alpha >= 1 }
        }
    }

    /// The same colours within `visible`, in a form that documents show truly: a gradient of no extent becomes its last
    /// colour, and one far longer than `visible` is cut down to it.
    func confined(to visible: CGRect) -> Paint {
        switch self {
        case .solid: return self
        case .radial(let stops, _, let radius):
            return radius > 0 && radius.isFinite ? self : .solid(stops.last?.color ?? .clear)
        case .linear(let stops, let start, let end):
            let across: CGFloat = end.x - start.x
            let down: CGFloat = end.y - start.y
            let square: CGFloat = across * across + down * down
            guard square > 0, square.isFinite, !stops.isEmpty else { return .solid(stops.last?.color ?? .clear) }
            let reach: CGFloat = (abs(across) * visible.width + abs(down) * visible.height) / square / 2
            guard reach > 0, reach < 0.1 else { return self }
            let middle: CGFloat = ((visible.midX - start.x) * across + (visible.midY - start.y) * down) / square
            return .linear(
                Self.cut(stops, from: middle - reach, to: middle + reach),
                from: CGPoint(x: visible.midX - across * reach, y: visible.midY - down * reach),
                to: CGPoint(x: visible.midX + across * reach, y: visible.midY + down * reach))
        }
    }

    private static func cut(_ stops: [GradientStop], from low: Double, to high: Double) -> [GradientStop] {
        let inner: [GradientStop] = stops.filter { $0.location > low && $0.location < high }
            .map { GradientStop($0.color, at: ($0.location - low) / (high - low)) }
        return [GradientStop(stops.color(at: low), at: 0)] + inner + [
            GradientStop(stops.color(at: high), at: 1)
        ]
    }
}
