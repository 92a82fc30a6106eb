import Foundation
import LayoutshotLayout

extension Read {
    /// The numbers that a key allows.
    struct Bounds: Sendable {
        var lowest: Double = -Double(LayoutLimits.length)
        var highest: Double = .init(LayoutLimits.length)
        var excludesLowest: Bool = false

        static let any: Bounds = .init()
        static let notNegative: Bounds = .init(lowest: 0)
        static let positive: Bounds = .init(lowest: 0, excludesLowest: true)
        static let unit: Bounds = .init(lowest: 0, highest: 1)

        func check(_ value: Double, at node: FileNode) throws -> CGFloat {
            var hint: String {
                "use a finite number \(excludesLowest ? "above" : "from") \(lowest.text) up to \(highest.text)"
            }
            guard value <= highest else {
                throw node.error("\(node.summary) is above the limit of \(highest.text)", hint: hint)
            }
            guard value > lowest || (value == lowest && !excludesLowest) else {
                let rule: String =
                    excludesLowest
                    ? "must be above" : lowest == 0 ? "is negative, and must be at least" : "is below the limit of"
                throw node.error("\(node.summary) \(rule) \(lowest.text)", hint: hint)
            }
            return CGFloat(value)
        }

        var schema: Schema {
            .either([.number(minimum: lowest, maximum: highest), .pattern("^[-+]?[0-9.][-+0-9e./ ]*(pt|x|deg)?$")])
        }
    }

    /// Points, of either sign.
    static let length: ValueReader<CGFloat> = points(.any).named("points")
    static let extent: ValueReader<CGFloat> = points(.notNegative).named("extent")
    static let positiveLength: ValueReader<CGFloat> = points(.positive)
    static let zIndex: ValueReader<Int> = integer(-LayoutLimits.zIndex...LayoutLimits.zIndex)
    static let degrees: ValueReader<CGFloat> = number(.any, units: ["°", "deg"])

    static func points(_ bounds: Bounds) -> ValueReader<CGFloat> { number(bounds, units: pointUnits) }

    /// A number or a fraction, which one of `units` may follow.
    static func number(_ bounds: Bounds = .any, units: [String] = []) -> ValueReader<CGFloat> {
        ValueReader(bounds.schema) { node, _ in
            guard let value = node.scalar.flatMap({ number(in: $0, units: units) }) else {
                throw notNumber(node, "a number")
            }
            return try bounds.check(value, at: node)
        }
    }

    static func integer(_ range: ClosedRange<Int>) -> ValueReader<Int> {
        let bounds = Bounds(lowest: Double(range.lowerBound), highest: Double(range.upperBound))
        return ValueReader(.number(minimum: bounds.lowest, maximum: bounds.highest, isWhole: true)) { node, _ in
            guard let value = node.scalar.flatMap({ Spelling.number($0) }), value == value.rounded() else {
                throw notNumber(node, "a whole number")
            }
            return Int(try bounds.check(value, at: node))
        }
    }

    static let pointUnits: [String] = ["pt", "pts"]

    static func number(in text: String, units: [String]) -> Double? {
        if let value = Spelling.number(text) { return value }
        return units.lazy.compactMap { Spelling.dropping($0, from: Spelling.trim(text)) }.first.flatMap {
            Spelling.number($0)
        }
    }

    static func notNumber(_ node: FileNode, _ expected: String, hint: String? = nil) -> LayoutshotError {
        let text: String = Spelling.trim(node.scalar ?? "").lowercased()
        if text.hasSuffix("px") {
            return node.mismatch(expected, hint: "lengths are points: divide pixels by the scale")
        }
        if ["nan", "inf", "infinity"].contains(text.trimmingCharacters(in: CharacterSet(charactersIn: ".+-"))) {
            return node.mismatch(expected, hint: "numbers must be finite")
        }
        let hasComma: Bool = text.contains(",") && text.utf8.first?.isDigit == true
        return node.mismatch(
            expected, hint: hasComma ? "write decimals with a point, and thousands with no comma" : hint)
    }
}
