import Foundation
import LayoutshotLayout

/// What an author changed, as far as two descriptions of a screen tell.
struct Causes {
    /// A finding inside the element of this new name.
    private typealias Placed = (id: ElementID, finding: Finding)

    /// With more wordings than this for one cause, the rest are counted.
    private static let wordingLimit: Int = 3

    /// In the order in which they are told.
    private(set) var findings: [Finding] = []
    /// The elements, by their new names, that have a finding.
    private(set) var elements: Set<ElementID> = []
    /// Where the bars, overlays and other views that have a finding were and are. A new background is everywhere.
    private(set) var areas: [(name: String, frame: CGRect)] = []

    /// - Parameters:
    ///   - difference: The descriptions.
    ///   - hasMoved: Whether any frames differ. If none do, what came or went out of view is not the cause.
    ///   - trustsLengths: False when other fonts may have moved every view.
    ///   - isQuiet: Picks elements, by their new names, whose changes cannot be seen.
    init(of difference: DetailDifference, hasMoved: Bool, trustsLengths: Bool, isQuiet: (ElementID) -> Bool) {
        let isSeen: Bool =
            difference.new.elements.isEmpty
            || difference.new.elements.keys.contains { !isQuiet($0) && difference.isInserted($0) }
            || difference.old.elements.keys.contains { !isQuiet($0) && difference.target(of: $0) != $0 }
        if hasMoved || isSeen { findings = difference.rearrangements }
        addParts(of: difference, trustsLengths: trustsLengths)
        var contents: [Placed] = []
        var geometry: [Placed] = []
        for id in difference.old.describedElements {
            guard let target = difference.target(of: id), !isQuiet(target) else { continue }
            let after: ScreenDetails.Element? = difference.new.elements[target]
            let views = ViewDifference(
                from: difference.old.elements[id]?.views ?? [], to: after?.views ?? [], trustsLengths: trustsLengths)
            let own: [Finding] = views.contentFindings
            if views.showsOtherContent || after == nil, let replacement = difference.replacement(of: id, by: target) {
                findings.append(replacement)
                elements.insert(target)
                continue
            }
            contents += own.map { (target, $0) }
            if own.isEmpty, after?.isTemplate == false { geometry += views.geometryFindings.map { (target, $0) } }
        }
        elements.formUnion((contents + geometry).map(\.id))
        let names = ElementNames(details: difference.new)
        findings += Self.merged(contents, names: names) + Self.merged(geometry, names: names).prefix(Self.wordingLimit)
    }

    private mutating func addParts(of difference: DetailDifference, trustsLengths: Bool) {
        let (old, new): ([ScreenDetails.Part], [ScreenDetails.Part]) = (difference.old.parts, difference.new.parts)
        // A reference that was recorded without pictures has no parts.
        guard !old.isEmpty, !new.isEmpty else { return }
        for part in old where !new.contains(where: { $0.name == part.name }) { add("\(part.name) is gone", at: part) }
        for part in new {
            guard let before = old.first(where: { $0.name == part.name }) else {
                add("\(part.name) is new", at: part)
                continue
            }
            let views = ViewDifference(from: before.views, to: part.views, trustsLengths: trustsLengths)
            var own: [Finding] = views.contentFindings
            if own.isEmpty, part.frame == nil { own = views.geometryFindings }
            guard !own.isEmpty else { continue }
            findings += own.prefix(Self.wordingLimit).map {
                Finding("\(part.name): \($0.text)", cause: "\(part.name): \($0.cause)")
            }
            let frames: [CGRect] = part.frame.map { [$0, before.frame ?? $0] } ?? views.changedFrames
            areas += frames.map { (part.name, $0 == .zero ? .infinite : $0) }
        }
    }

    private mutating func add(_ text: String, at part: ScreenDetails.Part) {
        findings.append(Finding(text))
        areas.append((part.name, part.frame ?? .infinite))
    }

    /// Elements that changed alike share a line.
    private static func merged(_ all: [Placed], names: ElementNames) -> [Finding] {
        all.grouped(by: \.finding.cause).flatMap { related -> [Finding] in
            let wordings: [[Placed]] = related.grouped(by: \.finding.text)
            let first: Finding = related[0].finding
            // One new text is a cause of its own. Many are more likely to share a format or a translation.
            let isText: Bool = first.cause.hasPrefix("the text")
            let cause: String = isText && wordings.count == 1 ? first.text : first.cause
            func name(_ some: some Sequence<Placed>) -> String { names.name(of: Set(some.map(\.id)).sorted()) }
            let shown: Int = wordings.count > wordingLimit ? wordingLimit - 1 : wordings.count
            var lines: [String] = wordings.prefix(shown).map { "\(name($0)): \($0[0].finding.text)" }
            if shown < wordings.count {
                lines.append("\(name(wordings.dropFirst(shown).joined())): \(first.cause) too")
            }
            return lines.map { Finding($0, cause: cause, isLocal: isText && wordings.count > 1) }
        }
    }
}

extension ScreenDetails {
    /// The elements that have views, and the items that have only a label.
    fileprivate var describedElements: [ElementID] {
        let labelled: [ElementID] = sections.flatMap { index, section in
            section.labels.keys.map { .cell(section: index, item: $0) }
        }
        return Set(labelled).union(elements.keys).sorted()
    }
}
