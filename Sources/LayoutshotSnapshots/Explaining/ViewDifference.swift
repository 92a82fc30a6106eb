import Foundation
import LayoutshotLayout

/// What changed inside one element, bar or overlay, in words that do not name it.
struct ViewDifference {
    private static let propertyLimit: Int = 3

    private let pairs: [ViewChange]
    /// How much wider and taller the element has become.
    private let growth: CGSize
    private let trustsLengths: Bool

    /// - Parameter trustsLengths: False when other fonts may have moved every view.
    init(from old: [ViewRecord], to new: [ViewRecord], trustsLengths: Bool) {
        pairs = old.isEmpty || new.isEmpty ? [] : ViewChange.pairs(old, new)
        growth = pairs.first?.growth ?? .zero
        self.trustsLengths = trustsLengths && growth.width.isNegligible
    }

    /// Views that came or went, or have another text or property.
    var contentFindings: [Finding] { pairs.compactMap(content) }

    /// Whether a text or a picture is another, as it would be for another item.
    var showsOtherContent: Bool {
        pairs.contains { $0.properties.contains { ["text", "image", "symbol"].contains($0.name) } }
    }

    /// Where the views that changed in any way were and are, in the element.
    var changedFrames: [CGRect] {
        pairs.filter { content(of: $0) != nil || !$0.keepsFrame }.flatMap { [$0.old?.frame, $0.new?.frame] }
            .compactMap(\.self)
    }

    /// The views that look the same in another place.
    var moves: [(old: CGRect, new: CGRect)] {
        pairs.compactMap { pair in
            guard let old = pair.old, let new = pair.new, !new.isHidden, !pair.keepsFrame, pair.growth.isNegligible,
                pair.properties.isEmpty
            else { return nil }
            return (old.frame, new.frame)
        }
    }

    /// Views that only moved or changed size. Those that follow the element's size, or a view around them, are left out.
    var geometryFindings: [Finding] {
        guard trustsLengths else { return [] }
        let holders = Set<Int>(pairs.compactMap(\.parent))
        var told: [Int: String] = [:]
        var found: [(subject: String, phrase: String)] = []
        for (index, pair) in pairs.enumerated().dropFirst() {
            told[index] = pair.parent.flatMap { told[$0] }
            guard let new = pair.new, pair.old != nil, !new.isHidden, content(of: pair) == nil, !followsElement(pair),
                !holders.contains(index) || (new.isNamed && pair.growth.isNegligible),
                let phrase = pair.geometry(withSize: true), phrase != told[index]
            else { continue }
            told[index] = phrase
            found.append((pair.subject, phrase))
        }
        return found.grouped(by: \.phrase).map { group in
            let subjects: [String] =
                group.prefix(3).map(\.subject) + (group.count > 3 ? ["\(group.count - 3) more"] : [])
            let verb: Substring = group[0].phrase.hasPrefix("moved") ? "moved" : "changed size"
            return Finding("\(Naming.list(subjects)) \(group[0].phrase)", cause: "\(group[0].subject) \(verb)")
        }
    }

    /// Whether it stretched with the element, or stayed in its middle.
    private func followsElement(_ pair: ViewChange) -> Bool {
        guard !growth.height.isNegligible, let old = pair.old?.frame, let new = pair.new?.frame else { return false }
        return abs(new.midY - old.midY - growth.height / 2) < 0.51
    }

    private func content(of pair: ViewChange) -> Finding? {
        guard let view = pair.new else { return Finding("\(pair.subject) is gone") }
        guard pair.old != nil else { return Finding("\(pair.subject) is new") }
        let properties: [ViewChange.Property] = pair.properties
        guard let first = properties.first else { return nil }
        if first.name == "isHidden" {
            return Finding("\(view.depth == 0 ? "it" : pair.subject) is \(view.isHidden ? "now" : "no longer") hidden")
        }
        func change(_ property: ViewChange.Property) -> String { "changed from \(property.old) to \(property.new)" }
        let subject: String = first.name == "text" ? pair.label : pair.subject
        let isTelling: Bool = view.isNamed && (view.text != nil || (view.hasOwnTemplate && first.name != "template"))
        let isObvious: Bool = (view.depth == 0 && !isTelling) || subject == "the \(first.name)"
        let owned: String = "the \(first.name)" + (isObvious ? "" : " of \(subject)")
        var clauses: [String] = properties.prefix(Self.propertyLimit).map { "its \($0.name) \(change($0))" }
        if trustsLengths, view.depth > 0, !followsElement(pair), let move = pair.geometry(withSize: false) {
            clauses.insert("\(subject) \(move)", at: 0)
        } else {
            clauses[0] = "\(owned) \(change(first))"
        }
        let rest: [String] = properties.dropFirst(Self.propertyLimit).map(\.name)
        if !rest.isEmpty { clauses.append("so did its \(Naming.list(rest))") }
        return Finding(clauses.joined(separator: "; "), cause: "\(owned) changed")
    }
}

extension ViewRecord {
    /// Whether it goes by a template's name that says more than the kind of its element does.
    fileprivate var hasOwnTemplate: Bool {
        properties["template"] == name.quoted() && !["cell", "header", "footer"].contains(name)
    }
}

extension ViewChange {
    fileprivate var keepsFrame: Bool { (old?.frame.parts ?? []).isNear(new?.frame.parts ?? []) }

    fileprivate var growth: CGSize {
        guard let old = old?.frame, let new = new?.frame else { return .zero }
        return CGSize(width: new.width - old.width, height: new.height - old.height)
    }

    /// Such as "moved 4 pt down". A view that grew about an edge or its middle has not moved.
    fileprivate func geometry(withSize: Bool) -> String? {
        guard let old = old?.frame, let new = new?.frame else { return nil }
        func travel(_ axis: Axis) -> CGFloat {
            let start: CGFloat = new.start(axis) - old.start(axis)
            let end: CGFloat = new.end(axis) - old.end(axis)
            return !(start - end).isNegligible && (end.isNegligible || abs(start + end) < 1.01) ? 0 : start
        }
        let moves: [String] = [
            Naming.amount([travel(.horizontal)], more: "right", less: "left"),
            Naming.amount([travel(.vertical)], more: "down", less: "up"),
        ].compactMap(\.self)
        let sizes: [String] = withSize ? Naming.growth(growth) : []
        let parts: [String] =
            (moves.isEmpty ? [] : ["moved " + Naming.list(moves)])
            + (sizes.isEmpty ? [] : ["became " + Naming.list(sizes)])
        return parts.isEmpty ? nil : parts.joined(separator: ", and ")
    }
}

extension CGSize {
    var isNegligible: Bool { width.isNegligible && height.isNegligible }
}
