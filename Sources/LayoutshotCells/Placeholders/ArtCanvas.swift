import Foundation
import LayoutshotDisplay

/// Paints the motifs of placeholder art. Places are fractions of the box; round things stay round in any shape of box.
struct ArtCanvas {
    let box: CGRect
    let palette: Artwork.Palette
    var dice: StableHash

    private var unit: CGFloat { min(box.width, box.height) }

    mutating func paint(_ motif: Artwork.Motif) -> [Command] {
        switch motif {
        case .peaks: sky(downTo: 0.7) + sun(height: 0.28...0.36) + land(layers: 4, from: 0.52, isJagged: true)
        case .dunes: sky(downTo: 0.65) + sun(height: 0.3...0.42) + land(layers: 4, from: 0.56, isJagged: false)
        case .sea: sea()
        case .orbs: wash() + orbs()
        case .rings: wash() + rings()
        }
    }

    private func point(_ x: Double, _ y: Double) -> CGPoint {
        CGPoint(x: box.minX + box.width * x, y: box.minY + box.height * y)
    }

    private func fade(_ first: RGBA, _ second: RGBA, from start: CGPoint, to end: CGPoint) -> Paint {
        .linear([GradientStop(first, at: 0), GradientStop(second, at: 1)], from: start, to: end)
    }

    private func sky(downTo horizon: Double) -> [Command] {
        [.fill(Path(rectangle: box), fade(palette.sky, palette.horizon, from: point(0, 0), to: point(0, horizon)))]
    }

    private func wash() -> [Command] {
        [
            .fill(
                Path(rectangle: box),
                fade(palette.sky, palette.middle.mixed(with: palette.deep, 0.45), from: point(0, 0), to: point(1, 1)))
        ]
    }

    private mutating func sun(height: ClosedRange<Double>) -> [Command] {
        sun(at: point(dice.next(in: 0.25...0.75), dice.next(in: height)), radius: unit * dice.next(in: 0.085...0.12))
    }

    private func sun(at center: CGPoint, radius: CGFloat) -> [Command] {
        let glow: [GradientStop] = [(0.5, 0.0), (0.16, 0.45), (0, 1)].map {
            GradientStop(palette.light.faded(to: $0), at: $1)
        }
        return [
            .fill(Path(circleAt: center, radius: radius * 4), .radial(glow, center: center, radius: radius * 4)),
            .fill(Path(circleAt: center, radius: radius), .solid(palette.light)),
        ]
    }

    /// Ridges that darken as they come nearer, each with mist at its foot.
    private mutating func land(layers: Int, from top: Double, isJagged: Bool) -> [Command] {
        (0..<layers).map { layer in
            let depth: Double = Double(layer) / Double(layers - 1)
            let level: Double = top + (0.9 - top) * depth
            let color: RGBA =
                depth < 0.5
                ? palette.horizon.mixed(with: palette.middle, 0.5 + depth)
                : palette.middle.mixed(with: palette.deep, 2 * depth - 1)
            let outline: Path = ridge(at: level, height: isJagged ? 0.13 - 0.07 * depth : 0.06, isJagged: isJagged)
            let foot: RGBA = color.mixed(with: palette.horizon, 0.35 * (1 - depth))
            return .fill(outline, fade(color, foot, from: point(0, level - 0.05), to: point(0, level + 0.2)))
        }
    }

    private mutating func ridge(at level: Double, height: Double, isJagged: Bool) -> Path {
        let count: Int = Int(min(max(box.width / box.height, 0.7), 6) * (isJagged ? 4 : 1.3)) + 2
        let rise: Double = height * min(1, box.width / box.height)
        let phase: Int = dice.next(in: 0...1) < 0.5 ? 0 : 1
        let points: [CGPoint] = (0...count).map { index in
            let x: Double = (Double(index) + dice.next(in: -0.25...0.25)) / Double(count) * 1.4 - 0.2
            return point(x, level + rise * dice.next(in: 0.25...1) * ((index + phase).isMultiple(of: 2) ? -1 : 0.5))
        }
        let top: [Path.Segment] = zip(points, points.dropFirst()).map { start, end in
            let pull: CGFloat = (end.x - start.x) * (isJagged ? 0.12 : 0.45)
            return .curve(
                control1: CGPoint(x: start.x + pull, y: start.y), control2: CGPoint(x: end.x - pull, y: end.y), end: end
            )
        }
        return Path([.move(points[0])] + top + [.line(point(1.3, 1.1)), .line(point(-0.3, 1.1)), .close])
    }

    private mutating func sea() -> [Command] {
        let x: Double = dice.next(in: 0.3...0.7)
        let level: Double = dice.next(in: 0.56...0.64)
        let center: CGPoint = point(x, level)
        let radius: CGFloat = unit * 0.17
        let water = CGRect(x: box.minX, y: center.y, width: box.width, height: box.maxY - center.y)
        let glints: [Command] = (0..<5).map { row in
            let width: CGFloat = radius * (2 - 0.33 * Double(row)) * dice.next(in: 0.8...1.1)
            let glint = CGRect(
                x: center.x - width / 2 + radius * dice.next(in: -0.15...0.15),
                y: center.y + unit * (0.03 + 0.052 * Double(row)),
                width: width, height: unit * 0.016)
            return .fill(Path(rounded: glint, radius: unit), .solid(palette.light.faded(to: 0.7 - 0.13 * Double(row))))
        }
        return sky(downTo: level) + sun(at: CGPoint(x: center.x, y: center.y - radius * 0.45), radius: radius)
            + [.fill(Path(rectangle: water), fade(palette.middle, palette.deep, from: center, to: point(x, 1.05)))]
            + glints
    }

    private mutating func orbs() -> [Command] {
        let side: Double = dice.next(in: 0...1) < 0.5 ? 1 : -1
        let span: CGFloat = min((box.width * box.height).squareRoot(), unit * 1.5)
        let places: [(x: Double, y: Double, radius: Double, color: RGBA)] = [
            (0.3, 0.22, 0.5, palette.horizon), (-0.26, 0.85, 0.44, palette.horizon.mixed(with: palette.sky, 0.4)),
            (-0.08, 0.4, 0.17, palette.light),
        ]
        return places.map { place in
            let center: CGPoint = point(
                0.5 + side * place.x + dice.next(in: -0.06...0.06), place.y + dice.next(in: -0.06...0.06))
            let radius: CGFloat = span * place.radius
            let paint: Paint = fade(
                place.color, place.color.faded(to: 0.08),
                from: CGPoint(x: center.x - radius * 0.6, y: center.y - radius),
                to: CGPoint(x: center.x + radius * 0.5, y: center.y + radius))
            return .fill(Path(circleAt: center, radius: radius), paint)
        }
    }

    private mutating func rings() -> [Command] {
        let center: CGPoint = point(dice.next(in: 0...1) < 0.5 ? 0.22 : 0.78, dice.next(in: 0.7...0.95))
        let reach: CGFloat = (box.width + box.height) * 0.44
        return (0..<6).map { ring in
            let share: Double = Double(ring) / 5
            let color: RGBA = ring == 5 ? palette.light : palette.sky.mixed(with: palette.horizon, 0.12 + share * 1.1)
            let radius: CGFloat = reach * (1 - 0.84 * share)
            let paint: Paint = fade(
                color, color.mixed(with: palette.middle, 0.3), from: CGPoint(x: center.x, y: center.y - radius),
                to: CGPoint(x: center.x, y: center.y + radius))
            return .fill(Path(circleAt: center, radius: radius), paint)
        }
    }
}
