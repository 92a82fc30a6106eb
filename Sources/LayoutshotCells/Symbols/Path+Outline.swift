import Foundation
import LayoutshotDisplay

extension Path {
    /// Reads an outline that is written as in SVG, with `M`, `L`, `C` and `Z`.
    ///
    /// `O x y r` is a circle and `R x y w h r` a rounded rectangle. `A x y r from to` starts with an arc between two
    /// angles, in degrees clockwise from the right, and `B` is the same but goes on from the last point.
    init(outline: String) {
        self.init()
        var words: ArraySlice<Substring> = outline.utf8.split { $0 <= UInt8(ascii: " ") }.map(Substring.init)[...]
        func number() -> CGFloat { CGFloat(words.popFirst().flatMap { Double($0) } ?? 0) }
        func point() -> CGPoint { CGPoint(x: number(), y: number()) }
        var verb: Substring = "M"
        while let word = words.first {
            if word.utf8.first ?? 0 >= UInt8(ascii: "A") { verb = words.removeFirst() }
            switch verb {
            case "M": segments.append(.move(point()))
            case "C": segments.append(.curve(control1: point(), control2: point(), end: point()))
            case "Z": segments.append(.close)
            case "O": segments += Path(circleAt: point(), radius: number()).segments
            case "R":
                segments +=
                    Path(rounded: CGRect(x: number(), y: number(), width: number(), height: number()), radius: number())
                    .segments
            case "A", "B": addArc(around: point(), radius: number(), from: number(), to: number(), joins: verb == "B")
            default: segments.append(.line(point()))
            }
            if verb == "M" { verb = "L" }
        }
    }

    private mutating func addArc(around center: CGPoint, radius: CGFloat, from: CGFloat, to: CGFloat, joins: Bool) {
        let count: Int = max(1, Int((abs(to - from) / 90).rounded(.up)))
        let step: CGFloat = (to - from) * .pi / 180 / CGFloat(count)
        let handle: CGFloat = 4 / 3 * tan(step / 4)
        func point(_ index: Int, along: CGFloat = 0) -> CGPoint {
            let angle: CGFloat = from * .pi / 180 + step * CGFloat(index)
            let x: CGFloat = cos(angle) - along * sin(angle)
            let y: CGFloat = sin(angle) + along * cos(angle)
            return CGPoint(x: center.x + radius * x, y: center.y + radius * y)
        }
        segments.append(joins ? .line(point(0)) : .move(point(0)))
        for index in 0..<count {
            segments.append(
                .curve(
                    control1: point(index, along: handle), control2: point(index + 1, along: -handle),
                    end: point(index + 1)))
        }
    }
}
