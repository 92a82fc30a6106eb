import Foundation
import LayoutshotLayout

extension Read {
    static let width: ValueReader<LayoutDimension> = dimension(along: .horizontal)
    static let height: ValueReader<LayoutDimension> = dimension(along: .vertical)

    static let spacing: ValueReader<Spacing> = ValueReader<Spacing>(
        .either([length.schema, .pattern("^\\.?(fixed|flexible)\\(.+\\)$", examples: ["fixed(10)", "flexible(10)"])])
    ) { node, _ in
        let (name, amount): (String?, Double) = try function(
            node, among: ["fixed", "flexible"], expected: "a spacing", hint: "write 10, fixed(10) or flexible(10)")
        let points: CGFloat = try Bounds.any.check(amount, at: node)
        return name == "flexible" ? .flexible(points) : .fixed(points)
    }.named("spacing")

    private static let dimensionNames: [String] = [
        "absolute", "fractionalWidth", "fractionalHeight", "estimated", "uniformAcrossSiblings",
    ]

    private static func dimension(along axis: Axis) -> ValueReader<LayoutDimension> {
        let spelt: Schema = .pattern(
            "^([0-9.][0-9./ ]*%|\\.?(\(dimensionNames.joined(separator: "|")))\\(.+\\))$",
            examples: ["100%", "estimated(44)", "fractionalWidth(1/3)", "fractionalHeight(0.5)"])
        return ValueReader<LayoutDimension>(.either([extent.schema, spelt])) { node, reading in
            if let percent = node.scalar.flatMap(percentage) {
                return .fraction(try Bounds.notNegative.check(percent, at: node) / 100, of: axis)
            }
            let (name, amount): (String?, Double) = try function(
                node, among: dimensionNames, expected: "a dimension",
                hint: "write points (44), a percentage (50%), estimated(44) or fractionalWidth(1/3)")
            let value: CGFloat = try Bounds.notNegative.check(amount, at: node)
            if name == nil, value > 0, value < 1 {
                let fraction: String = axis == .horizontal ? "fractionalWidth" : "fractionalHeight"
                reading.log.add(
                    node.place.warning(
                        .tinyDimension, "this is read as \(value.text) points, not as a fraction",
                        hint: "write \(fraction)(\(node.scalar ?? "")), or absolute(\(value.text)) for a hairline"))
            }
            switch name {
            case "fractionalWidth": return .fractionalWidth(value)
            case "fractionalHeight": return .fractionalHeight(value)
            case "estimated": return .estimated(value)
            case "uniformAcrossSiblings": return .uniformAcrossSiblings(value)
            default: return .absolute(value)
            }
        }.named("dimension")
    }

    /// 50 for `50%`.
    static func percentage(in text: String) -> Double? {
        Spelling.dropping("%", from: Spelling.trim(text)).flatMap { Spelling.number($0) }
    }

    /// Points alone, or `name(amount)`.
    private static func function(
        _ node: FileNode, among names: [String], expected: String, hint: String
    ) throws -> (name: String?, amount: Double) {
        let text: String = Spelling.trim(node.scalar ?? "")
        if let points = number(in: text, units: pointUnits) { return (nil, points) }
        guard let call = Spelling.call(text) else { throw notNumber(node, expected, hint: hint) }
        guard let name = Spelling.match(call.name, among: names) else {
            throw node.mismatch(expected, hint: Suggestion.hint(for: call.name, among: names))
        }
        guard let amount = number(in: call.argument, units: name.hasPrefix("fractional") ? [] : pointUnits) else {
            throw node.mismatch(expected, hint: "put one finite number or fraction in the brackets, such as 0.5 or 1/3")
        }
        return (name, amount)
    }
}
