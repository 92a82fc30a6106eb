import Foundation
import LayoutshotLayout
import LayoutshotScene

/// Whole repeats taken out of the middle of long self-sizing sections, whose end costs O(n) to reach.
struct RepeatTrimmer {
    /// By section: the first item after the cut, and how many are missing before it.
    private var cuts: [Int: (place: Int, length: Int)] = [:]

    var isEmpty: Bool { cuts.isEmpty }

    /// Cuts nothing.
    init() {}

    init(of lint: LintContext) throws {
        guard lint.isBuiltIn else { return }
        for (section, count) in lint.view.context.itemCounts.enumerated() where count > 1_000 {
            // Where a flow layout's last line breaks depends on every line before it.
            guard let facts = try lint.facts(of: section), facts.sizesCells, !facts.isFlow else { continue }
            let period: Int = try lint.period(of: section)
            let place: Int = try lint.repeatLength(of: section) + 200
            let length: Int = max(0, count - place - 200) / period * period
            if length > 0 { cuts[section] = (place, length) }
        }
    }

    func apply(to scene: Scene) -> Scene {
        scene.with { scene in
            for (section, cut) in cuts {
                let items: Items = scene.sections[section].items
                scene.sections[section].items = items.shortened(to: items.count - cut.length)
            }
        }
    }

    /// The id that a cell has in the whole scene.
    func original(of element: LayoutElement) -> ElementID {
        var id: ElementID = element.id
        if let cut = cuts[id.section], id.item >= cut.place, id.item == element.contentItem { id.item += cut.length }
        return id
    }

    /// Whether offsets in a section are those of the whole scene.
    func keepsOffsets(in section: Int) -> Bool { !cuts.keys.contains { $0 < section } }
}
