import Foundation

extension NibLoader {
    private static let attributes: [String: NSLayoutConstraint.Attribute] = Dictionary(
        uniqueKeysWithValues: (1...20).compactMap(NSLayoutConstraint.Attribute.init).map { ("\($0)", $0) }
            + [("baseline", .lastBaseline)])
    private static let relations: [String: NSLayoutConstraint.Relation] = [
        "equal": .equal, "lessThanOrEqual": .lessThanOrEqual, "greaterThanOrEqual": .greaterThanOrEqual,
    ]

    /// An item that is left out is `holder`. A placeholder is removed when Xcode builds the app.
    func addConstraint(_ element: NibElement, to holder: UIView) {
        guard element["placeholder"] != "YES" else { return }
        let secondAttribute: NSLayoutConstraint.Attribute? = Self.attributes[element["secondAttribute"] ?? ""]
        guard let first = element["firstItem"].map({ objects[$0] }) ?? holder,
            let second = element["secondItem"].map({ objects[$0] }) ?? holder,
            let firstAttribute = Self.attributes[element["firstAttribute"] ?? ""],
            secondAttribute != nil || element["secondAttribute"] == nil,
            let relation = Self.relations[element["relation"] ?? "equal"],
            let multiplier = Self.ratio(element["multiplier"] ?? "1"),
            let priority = NibValue(element["priority"] ?? "1000").number,
            var constant = NibValue(element["constant"] ?? "0").number
        else { return skip("this constraint is not understood", in: element, hint: "make it again in Xcode") }
        if element["symbolic"] == "YES", element["constant"] == nil {
            // Interface Builder's standard distance to a superview's edge is 20.
            constant = first === holder || second === holder ? 20 : SystemSpacing.betweenEdges
        }
        let constraint = NSLayoutConstraint(
            AnchorPoint(item: first, attribute: firstAttribute), relation,
            secondAttribute.map { AnchorPoint(item: second, attribute: $0) }, multiplier: multiplier,
            constant: constant,
            file: file, line: element.line)
        constraint.priority = UILayoutPriority(Float(priority))
        constraint.identifier = element["identifier"]
        register(constraint, as: element)
        let isInstalled: Bool = !excluded.contains(element["id"] ?? "")
        if isInstalled, constraint.commonAncestor != nil { constraint.isActive = true }
    }

    /// Such as `0.5`, `16:9` or `1/3`.
    private static func ratio(_ text: String) -> CGFloat? {
        let parts: [CGFloat?] = text.split { $0 == ":" || $0 == "/" }.map { NibValue(String($0)).number }
        guard let above = parts.first ?? nil, parts.count <= 2, let below = parts.count == 2 ? parts[1] : 1, below != 0
        else { return nil }
        return above / below
    }
}
