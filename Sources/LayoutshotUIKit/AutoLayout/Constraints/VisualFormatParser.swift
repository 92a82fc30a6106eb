import Foundation

/// Reads the grammar in Apple's Auto Layout Guide, such as `H:|-[icon(44)]-(>=gap@750)-[title]|`.
@MainActor
struct VisualFormatParser {
    typealias Fault = NSLayoutConstraint.Fault

    private let text: String
    private var rest: Substring
    private let metrics: [String: Any]
    private let views: [String: Any]

    init(_ text: String, metrics: [String: Any], views: [String: Any]) {
        self.text = text
        rest = text[...]
        self.metrics = metrics
        self.views = views
    }

    mutating func parse() throws(Fault) -> VisualFormat {
        var format = VisualFormat()
        if !take("H:") { format.isVertical = take("V:") }
        var gap: VisualFormat.Gap? = take("|") ? try readGap() : nil
        while true {
            try expect("[")
            let object: AnyObject = try item(named: readName())
            let lengths: [VisualFormat.Predicate] = take("(") ? try readPredicates(allowsViews: true) : []
            try expect("]")
            format.items.append(VisualFormat.Item(object: object, lengths: lengths, gapBefore: gap))
            if rest.isEmpty { return format }
            gap = try readGap()
            guard take("|") else { continue }
            guard rest.isEmpty else { throw fault("expected the end") }
            format.gapToEnd = gap
            return format
        }
    }

    private mutating func readGap() throws(Fault) -> VisualFormat.Gap {
        guard take("-") else { return .given([.init()]) }
        if rest.first == "[" || rest.first == "|" { return .standard }
        let predicates: [VisualFormat.Predicate] =
            take("(") ? try readPredicates(allowsViews: false) : [try readPredicate(allowsViews: false)]
        try expect("-")
        return .given(predicates)
    }

    private mutating func readPredicates(allowsViews: Bool) throws(Fault) -> [VisualFormat.Predicate] {
        var predicates: [VisualFormat.Predicate] = []
        repeat { predicates.append(try readPredicate(allowsViews: allowsViews)) } while take(",")
        try expect(")")
        return predicates
    }

    private mutating func readPredicate(allowsViews: Bool) throws(Fault) -> VisualFormat.Predicate {
        var predicate = VisualFormat.Predicate()
        if !take("==") {
            predicate.relation = take("<=") ? .lessThanOrEqual : take(">=") ? .greaterThanOrEqual : .equal
        }
        let name = String(rest.prefix(while: Self.isInName))
        if allowsViews, metrics[name] == nil, views[name] != nil {
            predicate.item = try item(named: readName())
        } else {
            predicate.constant = try readNumber()
        }
        if take("@") { predicate.priority = UILayoutPriority(Float(try readNumber())) }
        return predicate
    }

    private mutating func readNumber() throws(Fault) -> CGFloat {
        let sign: CGFloat = take("-") ? -1 : 1
        let digits: Substring = rest.prefix { $0.isNumber || $0 == "." }
        if let number = Double(digits) {
            rest.removeFirst(digits.count)
            return sign * number
        }
        let name: String = try readName()
        switch metrics[name] {
        case let number as any BinaryFloatingPoint: return sign * CGFloat(Double(number))
        case let number as any BinaryInteger: return sign * CGFloat(Double(number))
        case let number as NSNumber: return sign * number.doubleValue
        case let priority as UILayoutPriority: return CGFloat(priority.rawValue)
        default: throw Fault(cause: "'\(name)' is not a number in its metrics", hint: "add it to metrics")
        }
    }

    private mutating func readName() throws(Fault) -> String {
        let name: Substring = rest.prefix(while: Self.isInName)
        guard !name.isEmpty else { throw fault("expected a name or a number") }
        rest.removeFirst(name.count)
        return String(name)
    }

    private func item(named name: String) throws(Fault) -> AnyObject {
        guard let object: AnyObject = views[name] as? UIView ?? views[name] as? UILayoutGuide else {
            throw Fault(cause: "'\(name)' is not a view or a guide in its views", hint: "add it to views")
        }
        return object
    }

    private mutating func take(_ token: String) -> Bool {
        guard rest.hasPrefix(token) else { return false }
        rest = rest.dropFirst(token.count).drop { $0 == " " }
        return true
    }

    private mutating func expect(_ token: String) throws(Fault) {
        guard take(token) else { throw fault("expected '\(token)'") }
    }

    private func fault(_ problem: String) -> Fault {
        Fault(
            cause: "\(problem) at character \(text.count - rest.count + 1)",
            hint: "a format looks like H:|-[icon(44)]-(>=8)-[title]|")
    }

    private static func isInName(_ character: Character) -> Bool {
        character.isLetter || character.isNumber || character == "_"
    }
}
