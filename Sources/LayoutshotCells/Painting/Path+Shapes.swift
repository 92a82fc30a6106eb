import Foundation
import LayoutshotDisplay

extension Path {
    /// How much of a continuous corner eases into its sides. At this value it is close to UIKit's.
    private static let smoothing: CGFloat = 0.6

    package init(rounded box: CGRect, radius: CGFloat, curve: Template.CornerCurve = .continuous) {
        self.init(rounded: box, radii: [radius, radius, radius, radius], curve: curve)
    }

    package init(circleAt center: CGPoint, radius: CGFloat) {
        let box = CGRect(x: center.x - radius, y: center.y - radius, width: 2 * radius, height: 2 * radius)
        self.init(rounded: box, radius: radius)
    }

    /// Straight lines from point to point.
    package init(through points: [CGPoint]) {
        self.init(points.prefix(1).map(Segment.move) + points.dropFirst().map(Segment.line))
    }

    /// `radii` go clockwise from the top left. A corner with no room to ease into its sides is circular.
    package init(rounded box: CGRect, radii: [CGFloat], curve: Template.CornerCurve) {
        guard radii.contains(where: { $0 > 0 }), box.width > 0, box.height > 0 else {
            self.init(rectangle: box)
            return
        }
        let half: CGFloat = min(box.width, box.height) / 2
        let corners: [(point: CGPoint, heading: CGPoint)] = [
            (CGPoint(x: box.minX, y: box.minY), CGPoint(x: 0, y: -1)),
            (CGPoint(x: box.maxX, y: box.minY), CGPoint(x: 1, y: 0)),
            (CGPoint(x: box.maxX, y: box.maxY), CGPoint(x: 0, y: 1)),
            (CGPoint(x: box.minX, y: box.maxY), CGPoint(x: -1, y: 0)),
        ]
        var segments: [Segment] = []
        for (corner, asked) in zip(corners, radii) {
            let radius: CGFloat = min(max(asked, 0), half)
            let easing: CGFloat = curve == .circular || radius == 0 ? 0 : min(Self.smoothing, half / radius - 1)
            let points: [CGPoint] = Self.corner(radius: radius, easing: easing).map { before, after in
                CGPoint(
                    x: corner.point.x - corner.heading.x * before - corner.heading.y * after,
                    y: corner.point.y - corner.heading.y * before + corner.heading.x * after)
            }
            segments.append(segments.isEmpty ? .move(points[0]) : .line(points[0]))
            for start in stride(from: 1, to: points.count, by: 3) {
                segments.append(.curve(control1: points[start], control2: points[start + 1], end: points[start + 2]))
            }
        }
        self.init(segments + [.close])
    }

    /// A start and three points for each curve, as distances before the corner and after it.
    ///
    /// A circular arc in the middle is led into from each side by a curve that starts with no curvature.
    private static func corner(radius: CGFloat, easing: CGFloat) -> [(CGFloat, CGFloat)] {
        guard radius > 0 else { return [(0, 0)] }
        let lead: CGFloat = easing * .pi / 4
        let handle: CGFloat = 4 / 3 * tan((.pi / 2 - 2 * lead) / 4) * radius
        let join: (CGFloat, CGFloat) = (radius * (1 - sin(lead)), radius * (1 - cos(lead)))
        var half: [(CGFloat, CGFloat)] = [join, (join.0 - handle * cos(lead), join.1 + handle * sin(lead))]
        if easing > 0 {
            let start: CGFloat = radius * (1 + easing)
            let tangent: CGFloat = radius * (1 - tan(lead / 2))
            half = [(start, 0), (tangent + (start - tangent) / 3, 0), (tangent, 0)] + half
        }
        return half + half.reversed().map { ($0.1, $0.0) }
    }
}

extension Paint {
    /// Evenly spaced colours across `box`. As in CSS, the ends of the gradient touch its corners.
    package init(gradient colors: [RGBA], angle: Double, in box: CGRect) {
        guard colors.count > 1, box.width > 0, box.height > 0 else {
            self = .solid(colors.first ?? .clear)
            return
        }
        let radians: CGFloat = CGFloat(angle.truncatingRemainder(dividingBy: 360)) * .pi / 180
        // Rounding makes the usual angles exact.
        let x: CGFloat = (sin(radians) * 1e12).rounded() / 1e12
        let y: CGFloat = (-cos(radians) * 1e12).rounded() / 1e12
        let reach: CGFloat = (abs(box.width * x) + abs(box.height * y)) / 2
        self = .linear(
            Self.stops(colors), from: CGPoint(x: box.midX - x * reach, y: box.midY - y * reach),
            to: CGPoint(x: box.midX + x * reach, y: box.midY + y * reach))
    }

    /// A clear stop takes the hue of each neighbour, so that a fade to `clear` does not pass through grey.
    private static func stops(_ colors: [RGBA]) -> [GradientStop] {
        colors.indices.flatMap { index -> [GradientStop] in
            let place: Double = Double(index) / Double(colors.count - 1)
            guard colors[index].alpha == 0 else { return [GradientStop(colors[index], at: place)] }
            return [index - 1, index + 1].filter(colors.indices.contains).map {
                GradientStop(colors[$0].faded(to: 0), at: place)
            }
        }
    }
}

extension RGBA {
    /// This colour moved `share` of the way to `other`.
    package func mixed(with other: RGBA, _ share: Double) -> RGBA {
        RGBA(
            red: red + (other.red - red) * share, green: green + (other.green - green) * share,
            blue: blue + (other.blue - blue) * share, alpha: alpha + (other.alpha - alpha) * share)
    }

    package init(hex: Int) {
        self.init(hex >> 16, hex >> 8 & 255, hex & 255)
    }
}
