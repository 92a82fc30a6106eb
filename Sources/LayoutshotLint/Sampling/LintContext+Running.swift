import Foundation
import LayoutshotLayout
import LayoutshotScene

extension LintContext {
    /// Shows the whole scroll range to every check.
    func runEveryCheck() throws {
        var checks: [any Check] = [
            OverflowCheck(), HairlineCheck(), LastRowCheck(), OverlapCheck(), PinnedCheck(), BadgeCheck(),
            EmptySectionCheck(), laidOut.viewInspector == nil ? TextCheck() : ViewCheck(),
        ]
        // The screen refuses what a layout must not return, and drawing the bars measures their titles.
        let top: Screen = try view.screen(at: ScrollPosition())
        _ = try laidOut.page(of: [], on: top)
        try TextCheck.inspectOverlays(on: top, in: self)
        try TextCheck.inspectBars(on: top, in: self)
        var sampler = ScrollSampler(self)
        try sampler.run { sample in
            laidOut.check(sample.elements)
            for index in checks.indices { try checks[index].inspect(sample, in: self) }
        }
        try checkPaging(ofSections: view.context.itemCounts.indices)
        try EmptySectionCheck.inspectOutlines(in: self)
        try ViewCheck.addConstraintProblems(in: self)
        try addLoggedObservations()
        guard let offset = sampler.thinnedFrom else { return }
        laidOut.log.add(
            Diagnostic(
                .note, .partlyChecked,
                "the content is too long to see whole, so past offset \(offset.text) only some screens were checked",
                hint: "lint it with fewer items too", span: laidOut.scene.span))
    }
}
