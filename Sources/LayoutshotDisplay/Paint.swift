import Foundation

/// What a shape is filled with. Points are in the drawing's coordinates; gradients hold their end colours beyond them.
package enum Paint: Hashable, Sendable {
    case solid(RGBA)
    case linear([GradientStop], from: CGPoint, to: CGPoint)
    case radial([GradientStop], center: CGPoint, radius: CGFloat)
}

/// A colour at a place, from 0 to 1, along a gradient.
package struct GradientStop: Hashable, Sendable {
    package var color: RGBA
    package var location: Double

    package init(_ color: RGBA, at location: Double) {
        self.color = color
        self.location = location
    }
}

extension [GradientStop] {
    /// The colour at `location`. There must be a stop.
    package func color(at location: Double) -> RGBA {
        guard let next = firstIndex(where: { $0.location > location }) else {
            return self[count - 1].color
        }
        guard next > 0 else { return self[0].color }
        let before: GradientStop = self[next - 1]
        let after: GradientStop = self[next]
        let share: Double = (location - before.location) / (after.location - before.location)
        func mix(_ component: (RGBA) -> Double) -> Double {
            component(before.color) * (1 - share) + component(after.color) * share
        }
        return RGBA(red: mix(\.red), green: mix(\.green), blue: mix(\.blue), alpha: mix(\.alpha))
    }
}
