import Foundation
import LayoutshotDisplay

/// A small picture made of strokes and fills, on a grid 24 high that is centred on (12, 12).
package struct Symbol: Sendable {
    /// Strokes and fills that are painted, or cut out of the parts before them.
    struct Part: Sendable {
        var strokes: Path
        /// Filled by the even-odd rule, so inner outlines are holes.
        var fills: Path
        /// The strokes' width as a share of the weight's.
        var lineScale: CGFloat = 1
        /// Added on each side of the strokes.
        var margin: CGFloat = 0
        var isCutOut: Bool = false

        /// - Parameter weight: From 100 to 900, as in CSS.
        func lineWidth(at weight: Int) -> CGFloat { (0.6 + 0.3 * CGFloat(weight) / 100) * lineScale + 2 * margin }
    }

    static let side: CGFloat = 24
    static let center: CGPoint = .init(x: side / 2, y: side / 2)

    /// Back to front.
    var parts: [Part]
    /// On the grid.
    var width: CGFloat
    /// Whether it points along the direction of reading, and so turns round right to left.
    package internal(set) var isDirectional: Bool = false
    /// A picture that fills the grid, whose shape is drawn instead of the parts.
    var file: ImageName?

    /// Both are written as `Path(outline:)` reads them.
    init(_ strokes: String = "", fill: String = "", width: CGFloat = side) {
        parts = [
            Part(strokes: Path(outline: strokes), fills: Path(Path(outline: fill).segments, usesEvenOddRule: true))
        ]
        self.width = width
    }

    private var grid: CGRect { CGRect(x: Self.center.x - width / 2, y: 0, width: width, height: Self.side) }

    /// The box around its ink on the grid, at the regular weight.
    var inkBounds: CGRect {
        guard file == nil else { return grid }
        return parts.filter { !$0.isCutOut }.reduce(CGRect.null) { box, part in
            let reach: CGFloat = part.lineWidth(at: 400) / 2
            let lines = CGRect(around: part.strokes.smoothRuns.flatMap { $0 })
            return box.union(lines.isNull ? lines : lines.insetBy(dx: -reach, dy: -reach))
                .union(CGRect(around: part.fills.smoothRuns.flatMap { $0 }))
        }
    }

    /// - Parameters:
    ///   - weight: From 100 to 900, as in CSS.
    ///   - color: Its colour.
    ///   - scale: Points to a unit of the grid, for the width of lines.
    ///   - place: From the grid to points.
    func commands(weight: Int, color: RGBA, scale: CGFloat, place: (CGPoint) -> CGPoint) -> [Command] {
        if let file { return [.tinted([.image(file, in: CGRect(around: grid.corners.map(place)))], color)] }
        let ink: Paint = .solid(RGBA(red: color.red, green: color.green, blue: color.blue))
        let all = Path(rectangle: CGRect(x: -Self.side, y: -Self.side, width: 3 * Self.side, height: 3 * Self.side))
        var commands: [Command] = []
        for part in parts {
            let width: CGFloat = part.lineWidth(at: weight)
            if part.isCutOut {
                // Clips keep a cut-out as vectors in PDF and SVG. Each hole has its own, since holes may overlap.
                for hole in [part.fills] + part.strokes.strokeOutlines(width: width) where !hole.segments.isEmpty {
                    commands = [.group(commands, clip: all.cutting(hole).mapped(place), opacity: 1)]
                }
                continue
            }
            if !part.fills.segments.isEmpty { commands.append(.fill(part.fills.mapped(place), ink)) }
            if !part.strokes.segments.isEmpty {
                commands.append(.stroke(part.strokes.mapped(place), ink, width: width * scale))
            }
        }
        // Faded as one, so that a stroke over a fill does not show.
        return color.alpha < 1 ? [.group(commands, clip: nil, opacity: color.alpha)] : commands
    }
}
