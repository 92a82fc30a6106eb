import Foundation
import LayoutshotLayout
import LayoutshotScene

extension Survey {
    /// The rule of the note that says how much of a layout was left out.
    static let partlyChecked: String = "partly-checked"

    /// Shows the whole scroll range to every check.
    func runEveryCheck() throws {
        var checks: [any Check] = [
            OverflowCheck(), HairlineCheck(), LastRowCheck(), OverlapCheck(), PinnedCheck(), BadgeCheck(),
            EmptySectionCheck(), TextCheck(),
        ]
        // The screen refuses what a layout must not return, and drawing the bars measures their titles.
        _ = try stage.page(of: [], on: view.screen(at: ScrollPosition()))
        var walk: Walk = Walk(self)
        try walk.run { sample in
            stage.check(sample.elements)
            for index in checks.indices { try checks[index].inspect(sample, in: self) }
        }
        try checkPaging(ofSections: view.context.itemCounts.indices)
        try EmptySectionCheck.inspectOutlines(in: self)
        try addLoggedObservations()
        guard let offset = walk.thinnedFrom else { return }
        stage.log.add(
            Diagnostic(
                .note, Self.partlyChecked,
                "the content is too long to see whole, so past offset \(offset.text) only some screens were checked",
                hint: "lint it with fewer items too", span: stage.scene.span))
    }
}
