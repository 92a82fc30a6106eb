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
