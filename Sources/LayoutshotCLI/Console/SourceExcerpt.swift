import Layoutshot
import LayoutshotSceneFile

/// The part of a source line on either side of a place in it.
struct SourceExcerpt: Hashable, Sendable {
    var before: String
    var after: String

    init(before: String, after: String) {
        self.before = before
        self.after = after
    }

    /// The excerpts of those spans whose files can be read. Each file is read once.
    ///
    /// - Parameter reach: The most Unicode scalars on each side. An ellipsis stands for the rest.
    static func read(_ spans: [SourceSpan], reach: Int) -> [SourceSpan: SourceExcerpt] {
        var excerpts: [SourceSpan: SourceExcerpt] = [:]
        for (file, spans) in Dictionary(grouping: spans, by: \.file) {
            guard let text = SourceText.text(ofFile: file) else { continue }
            let lines: [Int: [Unicode.Scalar]] = lines(Set(spans.map(\.line)), of: text)
            for span in spans {
                excerpts[span] = lines[span.line].map { SourceExcerpt(line: $0, column: span.column, reach: reach) }
            }
        }
        return excerpts
    }

    private init(line: [Unicode.Scalar], column: Int, reach: Int) {
        let place: Int = min(max(column, 1) - 1, line.count)
        let start: Int = max(place - reach, 0)
        let end: Int = min(place + reach, line.count)
        before = (start > 0 ? "…" : "") + String(String.UnicodeScalarView(line[start..<place]))
        after = String(String.UnicodeScalarView(line[place..<end])) + (end < line.count ? "…" : "")
    }

    private static func lines(_ wanted: Set<Int>, of text: String) -> [Int: [Unicode.Scalar]] {
        var found: [Int: [Unicode.Scalar]] = [:]
        var rest: Substring.UTF8View = text[...].utf8
        for number in 1...max(wanted.max() ?? 1, 1) {
            let line: Substring.UTF8View = rest.prefix { $0 != UInt8(ascii: "\n") }
            if wanted.contains(number) { found[number] = Array(Substring(line).unicodeScalars) }
            rest = rest[line.endIndex...]
            if rest.isEmpty { break }
            rest = rest.dropFirst()
        }
        return found
    }
}
