import Foundation
import LayoutshotDisplay
import LayoutshotPixels

extension BinaryFloatingPoint {
    /// To a thousandth.
    var svg: String { svg(precision: 1e3) }

    fileprivate func svg(precision: Double) -> String {
        let rounded: Double = (Double(self) * precision).rounded() / precision
        return Int(exactly: rounded).map(String.init) ?? (rounded.isFinite ? "\(rounded)" : "0")
    }
}

extension Projection {
    var svg: String {
        guard !isTranslation else { return "translate(\(tx.svg) \(ty.svg))" }
        return "matrix(\([a, b, c, d].map { $0.svg(precision: 1e7) }.joined(separator: " ")) \(tx.svg) \(ty.svg))"
    }
}

extension Path {
    /// The attributes of a `path` element.
    func svg(rule: String = "fill-rule") -> String {
        func list(_ points: CGPoint...) -> String { points.map { "\($0.x.svg) \($0.y.svg)" }.joined(separator: " ") }
        let steps: [String] = segments.map { segment in
            switch segment {
            case .move(let point): "M" + list(point)
            case .line(let point): "L" + list(point)
            case .curve(let first, let second, let end): "C" + list(first, second, end)
            case .close: "Z"
            }
        }
        return #"d="\#(steps.joined())""# + (usesEvenOddRule ? #" \#(rule)="evenodd""# : "")
    }
}

extension CGRect {
    var svg: String { #"x="\#(minX.svg)" y="\#(minY.svg)" width="\#(width.svg)" height="\#(height.svg)""# }
}

extension LineStyle {
    var svg: String {
        var attributes: String = #"stroke-width="\#(width.svg)" stroke-linecap="\#(cap)" stroke-linejoin="\#(join)""#
        if join == .miter { attributes += #" stroke-miterlimit="\#(max(1, miterLimit).svg)""# }
        guard !drawableDashes.isEmpty else { return attributes }
        let lengths: String = drawableDashes.map(\.svg).joined(separator: " ")
        return attributes + #" stroke-dasharray="\#(lengths)" stroke-dashoffset="\#(drawableDashPhase.svg)""#
    }
}

extension RGBA {
    /// The attributes that give `property` this colour.
    func svg(as property: String, opacity: String? = nil) -> String {
        let color = PixelColor(self)
        let digits: Substring = String(1 << 24 | color.red << 16 | color.green << 8 | color.blue, radix: 16).dropFirst()
        let fading: String = alpha < 1 ? #" \#(opacity ?? property + "-opacity")="\#(alpha.svg)""# : ""
        return "\(property)=\"#\(digits)\"" + fading
    }
}

extension String {
    /// As the value of an attribute. Characters that XML forbids become spaces.
    var svg: String {
        unicodeScalars.map { scalar in
            switch scalar {
            case "&": "&amp;"
            case "<": "&lt;"
            case "\"": "&quot;"
            case "\0"..<" ", "\u{FFFE}", "\u{FFFF}": " "
            default: String(scalar)
            }
        }.joined()
    }
}
