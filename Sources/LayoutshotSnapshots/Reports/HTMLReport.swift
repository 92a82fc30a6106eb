import Foundation
import LayoutshotLayout

/// The report as one page. Each picture is in it once, and its views are made by the style sheet.
package struct HTMLReport {
    /// How every report starts, so that no other page is ever replaced.
    package static let opening: String = "<!doctype html>\n<!-- Layoutshot report -->\n"

    private let results: RunResults
    private let acceptLine: AcceptLine
    private let source: (SnapshotResult, ReportFile) throws -> String?

    /// `source` gives the URL of a picture, or nil if it is lost.
    package init(
        _ results: RunResults, acceptLine: AcceptLine, source: @escaping (SnapshotResult, ReportFile) throws -> String?
    ) {
        self.results = results
        self.acceptLine = acceptLine
        self.source = source
    }

    /// Hands over the page in pieces, so that only one snapshot's pictures are in memory.
    package func write(to sink: (String) throws -> Void) throws {
        try sink(head)
        for result in results.snapshots { try sink(card(for: result)) }
        try sink(
            "<p id=\"nothing\" hidden>No snapshot matches.</p>\n</main>\n<script>\(Self.script)</script>\n</html>\n")
    }

    private var head: String {
        let failures: Int = results.snapshots.count(where: results.fails)
        let total: String = Naming.count(results.snapshots.count, "snapshot")
        let headline: String =
            failures == 0
            ? "\(total), no failures" : "\(failures) of \(total) \(failures == 1 ? "needs" : "need") a look"
        let chips: [String] = results.counts.map {
            "<button class=\"chip \($0.rawValue)\" data-status=\"\($0.rawValue)\" aria-pressed=\"false\"><b>\($1)</b> \($0.rawValue)</button>"
        }
        let bar: [String] = results.counts.map { "<i class=\"\($0.rawValue)\" style=\"flex:\($1)\"></i>" }
        return Self.opening + """
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>Snapshots: \(results.summary)</title>
            <style>\(Self.style)</style>
            <header>
            <p class="brand">Layoutshot\(results.shard == .whole ? "" : " · shard \(results.shard)")</p>
            <h1>\(headline)</h1>
            <div class="bar">\(bar.joined())</div>
            </header>
            <nav>
            <input id="filter" type="search" placeholder="Filter by name or message" aria-label="Filter">
            \(chips.joined(separator: "\n"))
            <label><input id="boxes" type="checkbox" checked> Box what changed</label>
            </nav>
            <main>

            """
    }

    private func card(for result: SnapshotResult) throws -> String {
        let status: String = result.status.rawValue
        let place: String = result.file.map { $0 + (result.line.map { ":\($0)" } ?? "") } ?? ""
        var card: String =
            "<article class=\"\(status)\" data-status=\"\(status)\"><div class=\"title\"><span class=\"status\">\(status)</span>"
        card += "<h2>\(Markup.escape(result.name))</h2><span class=\"place\">\(Markup.escape(place))</span></div>"
        if !result.messages.isEmpty {
            card += "<ul>" + result.messages.map { "<li>\(Markup.escape($0))</li>" }.joined() + "</ul>"
        }
        let figures: [String] = try [.expected, .actual, .difference].filter(result.attachments.contains).compactMap {
            try figure($0, of: result)
        }
        if figures.count == 3 { card += Self.viewButtons }
        if !figures.isEmpty {
            card +=
                "<div class=\"stage\" data-view=\"side\">\(figures.joined())\(figures.count == 3 ? Self.slider : "")</div>"
        }
        if result.candidate != nil {
            let command: String = Markup.escape(acceptLine.text(accepting: result))
            card += "<p class=\"accept\">If this is right: <code>\(command)</code></p>"
        }
        return card + "</article>\n"
    }

    private func figure(_ file: ReportFile, of result: SnapshotResult) throws -> String? {
        guard let url = try source(result, file) else { return nil }
        let role = String(file.rawValue.prefix { $0 != "." })
        let boxes: [SnapshotBox] =
            (file == .expected ? result.expectedBoxes : file == .actual ? result.actualBoxes : nil) ?? []
        let marks: [String] = boxes.map { box in
            let sides: [String] = ["left", "top", "width", "height"].enumerated().map {
                "\($1):\((box.fractions[$0] * 100).text)%"
            }
            return
                "<i class=\"box\" title=\"\(Markup.escape(box.element))\" style=\"\(sides.joined(separator: ";"))\"></i>"
        }
        return
            "<figure class=\"\(role)\"><figcaption>\(role)</figcaption><div class=\"picture\"><img alt=\"\(role)\" src=\""
            + url
            + "\">\(marks.joined())</div></figure>"
    }

    private static let slider: String =
        #"<input class="wipe" type="range" min="0" max="100" step="0.1" aria-label="Expected to actual">"#

    private static let viewButtons: String = """
        <div class="views"><button data-view="side" aria-pressed="true">Side by side</button>\
        <button data-view="slider" aria-pressed="false">Slider</button>\
        <button data-view="difference" aria-pressed="false">Difference</button>\
        <button class="zoom" aria-pressed="false">Actual pixels</button></div>
        """
}
