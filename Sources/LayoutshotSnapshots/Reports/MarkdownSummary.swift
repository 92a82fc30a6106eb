import Foundation
import LayoutshotLayout

/// A run in Markdown, for a pull request or a job summary.
///
/// Users' text is only ever inside code, where it can be neither markup, a link, a mention nor an emoji.
package struct MarkdownSummary {
    /// How every summary starts, so that no other file is ever replaced.
    package static let opening: String = "<!-- Layoutshot summary -->\n"
    /// A comment on GitHub may have 65,536 characters.
    private static let byteLimit: Int = 60_000
    private static let namesInGroup: Int = 20
    private static let causesInGroup: Int = 10

    package private(set) var text: String

    package init(_ results: RunResults, acceptLine: AcceptLine) {
        text = Self.opening + "### Layoutshot: \(results.headline)\n\n\(results.summary)\n"
        var ending: String = ""
        if results.snapshots.contains(where: { $0.candidate != nil }) {
            ending =
                "\nIf the changes are right:\n\n" + Self.block([acceptLine.text(acceptingAllOf: results)], in: "sh")
        }
        let groups: [RunResults.Group] = results.groups.filter { results.fails($0.snapshots[0]) }
        for (number, group) in groups.enumerated() {
            let section: String = Self.section(for: group)
            guard text.utf8.count + section.utf8.count + ending.utf8.count <= Self.byteLimit else {
                let rest: Int = groups[number...].reduce(0) { $0 + $1.snapshots.count }
                text += "\nThe report has \(Naming.count(rest, "more snapshot")) to look at.\n"
                break
            }
            text += section
        }
        text += ending
    }

    /// The first snapshot stands for the others, which are only named, with any changes that it does not have.
    private static func section(for group: RunResults.Group) -> String {
        let first: SnapshotResult = group.snapshots[0]
        let count: String =
            first.status == .error
            ? Naming.count(group.snapshots.count, "error") : "\(group.snapshots.count) \(first.status.rawValue)"
        var section: String = "\n#### \(count): \(span(group.title))\n\n"
        let messages: [Substring] = first.messages.flatMap { $0.split(whereSeparator: \.isNewline) }
        section += block([first.name] + messages.prefix(20).map { "    " + shortened(String($0)) }, in: "text")
        let others: ArraySlice<SnapshotResult> = group.snapshots.dropFirst()
        guard !others.isEmpty else { return section }
        let rest: [String] = others.count > namesInGroup ? ["\(others.count - namesInGroup) more"] : []
        section += "\nAlso \(Naming.list(others.prefix(namesInGroup).map { span($0.name) } + rest)).\n"
        let further: [String] = lines(forCausesOf: others, beyond: first.knownCauses ?? [])
        return further.isEmpty ? section : section + "\nThose have other changes too:\n\n" + block(further, in: "text")
    }

    private static func lines(forCausesOf snapshots: ArraySlice<SnapshotResult>, beyond told: [String]) -> [String] {
        let found: [(cause: String, name: String)] = snapshots.flatMap { snapshot in
            snapshot.otherCauses.filter { !told.contains($0) }.map { (cause: $0, name: snapshot.name) }
        }
        let lines: [String] = found.grouped(by: \.cause).map { alike in
            let more: String = alike.count > 1 ? " and \(alike.count - 1) more" : ""
            return shortened("\(alike[0].name)\(more): \(alike[0].cause)")
        }
        guard lines.count > causesInGroup else { return lines }
        return Array(lines.prefix(causesInGroup)) + ["and \(lines.count - causesInGroup) more"]
    }

    private static func span(_ text: String) -> String {
        let line: String = shortened(text).withVisibleControls
        let fence: String = fence(around: line, atLeast: 1)
        let padding: String = line.utf8.contains(UInt8(ascii: "`")) || line.isEmpty ? " " : ""
        return fence + padding + line + padding + fence
    }

    private static func block(_ lines: [String], in language: String) -> String {
        let body: String = lines.map(\.withVisibleControls).joined(separator: "\n")
        let fence: String = fence(around: body, atLeast: 3)
        return "\(fence)\(language)\n\(body)\n\(fence)\n"
    }

    /// More backticks than `text` has in a row.
    private static func fence(around text: String, atLeast least: Int) -> String {
        let longest: Int = text.utf8.split { $0 != UInt8(ascii: "`") }.map(\.count).max() ?? 0
        return String(repeating: "`", count: max(least, longest + 1))
    }

    private static func shortened(_ text: String) -> String {
        text.unicodeScalars.count > 300 ? String(String.UnicodeScalarView(text.unicodeScalars.prefix(300))) + "…" : text
    }
}
