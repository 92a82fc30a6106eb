import Foundation

/// What a string of the visual format language says: a row or a column of items, with their lengths and gaps.
@MainActor
struct VisualFormat {
    struct Predicate {
        var relation: NSLayoutConstraint.Relation = .equal
        var constant: CGFloat = 0
        /// The item whose length it is compared with.
        var item: AnyObject?
        var priority: UILayoutPriority = .required
    }

    enum Gap {
        case standard
        case given([Predicate])
    }

    struct Item {
        let object: AnyObject
        let lengths: [Predicate]
        /// From the item before, or from the superview. Nil for a first item that is not tied to its superview.
        let gapBefore: Gap?
    }

    var isVertical: Bool = false
    var items: [Item] = []
    var gapToEnd: Gap?

    func constraints(options: NSLayoutConstraint.FormatOptions, file: String, line: Int)
        throws(NSLayoutConstraint.Fault) -> [NSLayoutConstraint]
    {
        let (start, end) = edges(options)
        let usesBaselines: Bool = isVertical && options.contains(.spacingBaselineToBaseline)
        let length: NSLayoutConstraint.Attribute = isVertical ? .height : .width
        var made: [NSLayoutConstraint] = []

        func add(_ first: AnchorPoint, _ predicate: Predicate, _ second: AnchorPoint?) {
            let constraint = NSLayoutConstraint(
                first, predicate.relation, second, constant: predicate.constant, file: file, line: line)
            constraint.priority = predicate.priority
            made.append(constraint)
        }

        func add(_ gap: Gap, from before: AnchorPoint, to after: AnchorPoint) {
            let (first, second) = start == .right ? (before, after) : (after, before)
            guard case .given(let predicates) = gap else {
                add(first, Predicate(constant: SystemSpacing.betweenEdges), second)
                made.last?.systemSpacings = 1
                return
            }
            for predicate in predicates { add(first, predicate, second) }
        }

        /// The standard gap to a superview is its margin.
        func superview(of item: Item, _ gap: Gap) throws(NSLayoutConstraint.Fault) -> (AnyObject, Gap) {
            guard let parent = (item.object as? UIView)?.superview ?? (item.object as? UILayoutGuide)?.owningView else {
                throw .init(cause: "'|' stands for a superview, and there is none", hint: "call addSubview first")
            }
            if case .standard = gap { return (parent.layoutMarginsGuide, .given([Predicate()])) }
            return (parent, gap)
        }

        let aligned: [NSLayoutConstraint.Attribute] = try alignedAttributes(options)
        for (index, item) in items.enumerated() {
            if let gap = item.gapBefore, index == 0 {
                let (parent, gap) = try superview(of: item, gap)
                add(gap, from: .init(item: parent, attribute: start), to: .init(item: item.object, attribute: start))
            } else if let gap = item.gapBefore {
                let before: AnyObject = items[index - 1].object
                add(
                    gap, from: .init(item: before, attribute: usesBaselines ? .lastBaseline : end),
                    to: .init(item: item.object, attribute: usesBaselines ? .firstBaseline : start))
                for attribute in aligned {
                    add(
                        .init(item: before, attribute: attribute), Predicate(),
                        .init(item: item.object, attribute: attribute))
                }
            }
            for predicate in item.lengths {
                add(
                    .init(item: item.object, attribute: length), predicate,
                    predicate.item.map { .init(item: $0, attribute: length) })
            }
        }
        if let gapToEnd, let last = items.last {
            let (parent, gap) = try superview(of: last, gapToEnd)
            add(gap, from: .init(item: last.object, attribute: end), to: .init(item: parent, attribute: end))
        }
        return made
    }

    private func edges(_ options: NSLayoutConstraint.FormatOptions)
        -> (start: NSLayoutConstraint.Attribute, end: NSLayoutConstraint.Attribute)
    {
        if isVertical { return (.top, .bottom) }
        if options.contains(.directionLeftToRight) { return (.left, .right) }
        return options.contains(.directionRightToLeft) ? (.right, .left) : (.leading, .trailing)
    }

    private func alignedAttributes(_ options: NSLayoutConstraint.FormatOptions)
        throws(NSLayoutConstraint.Fault) -> [NSLayoutConstraint.Attribute]
    {
        let attributes: [NSLayoutConstraint.Attribute] = (1...NSLayoutConstraint.Attribute.firstBaseline.rawValue)
            .compactMap(NSLayoutConstraint.Attribute.init).filter { options.contains(.init(aligning: $0)) }
        if let wrong = attributes.first(where: { $0.isHorizontal != isVertical }) {
            throw .init(cause: "its views cannot all share their \(wrong)", hint: "align them across the format's axis")
        }
        return attributes
    }
}
