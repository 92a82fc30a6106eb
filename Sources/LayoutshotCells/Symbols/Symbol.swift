import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// A small picture made of strokes and fills, on a grid 24 high that is centred on (12, 12).
package struct Symbol: Sendable {
    static let side: CGFloat = 24

    var strokes: Path
    /// Filled by the even-odd rule, so inner outlines are holes.
    var fills: Path
    /// On the grid.
    var width: CGFloat
    /// Whether it points along the direction of reading, and so turns round right to left.
    var isDirectional: Bool = false

    /// Outlines are written as in SVG with `M`, `L`, `C` and `Z`, and `O x y r` for a circle and `R x y w h r` for a
    /// rounded rectangle.
    init(_ strokes: String = "", fill: String = "", width: CGFloat = side) {
        self.strokes = Path(outline: strokes)
        fills = Path(Path(outline: fill).segments, usesEvenOddRule: true)
        self.width = width
    }

    package init(named name: String, span: SourceSpan?) throws {
        guard let symbol = Self.all[name] else {
            throw LayoutshotError(
                .unknownSymbol, "there is no symbol '\(name)'",
                hint: Suggestion.hint(for: name, among: Template.symbolNames), span: span)
        }
        self = symbol
    }
}

extension Template {
    /// The names that `symbol(_:)` takes. They follow SF Symbols, but the drawings are Layoutshot's own.
    public static let symbolNames: [String] = Symbol.all.keys.sorted()
}

extension Path {
    fileprivate init(outline: String) {
        self.init()
        var words: ArraySlice<Substring> = outline.split(whereSeparator: \.isWhitespace)[...]
        func number() -> CGFloat { CGFloat(words.popFirst().flatMap { Double($0) } ?? 0) }
        func point() -> CGPoint { CGPoint(x: number(), y: number()) }
        var verb: Substring = "M"
        while let word = words.first {
            if Double(word) == nil { verb = words.removeFirst() }
            switch verb {
            case "M": segments.append(.move(point()))
            case "C": segments.append(.curve(control1: point(), control2: point(), end: point()))
            case "Z": segments.append(.close)
            case "O": segments += Path(circleAt: point(), radius: number()).segments
            case "R":
                segments +=
                    Path(rounded: CGRect(x: number(), y: number(), width: number(), height: number()), radius: number())
                    .segments
            default: segments.append(.line(point()))
            }
            if verb == "M" { verb = "L" }
        }
    }
}
