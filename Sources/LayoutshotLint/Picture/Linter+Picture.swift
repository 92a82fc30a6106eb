import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene

extension Linter {
    /// The most findings that one picture shows.
    private static let cardLimit: Int = 24

    /// A sheet with the screen of each finding, marked, and its words underneath; with none, the scene at rest.
    package func picture(of report: LintReport, title: String) throws -> DisplayList {
        var entries: [Sheet.Entry] = try report.findings.prefix(Self.cardLimit).map { finding in
            let card: FindingCard = try FindingCard(finding, linter: self)
            return Sheet.Entry(try card.displayList(), label: finding.rule.rawValue, detail: card.place)
        }
        if entries.isEmpty, let laidOut = try? layOut(report.scene) {
            entries = [
                Sheet.Entry(try laidOut.displayList(of: laidOut.screen(at: ScrollPosition())), label: "No findings")
            ]
        }
        let count: Int = report.findings.count
        let part: String = count > Self.cardLimit ? ": the first \(Self.cardLimit) of \(count) findings" : ""
        return Sheet(entries: entries, title: title + part, scale: 2).displayList()
    }
}
