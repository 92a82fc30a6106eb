import Foundation
import LayoutshotLayout

extension ScreenDetails {
    /// Starts the part of a frames file that holds the details.
    static let heading: String = "details"
    private static let labelsInLine: Int = 10

    /// The lines after the heading. Views are indented under their element by their depth.
    var lines: [String] {
        var lines: [String] = ["sections \(sectionCount)"] + (frameCount == 1 ? [] : ["frames \(frameCount)"])
        for (index, section) in sections.sorted(by: { $0.key < $1.key }) {
            lines.append(
                "section \(index) items \(section.itemCount)" + Self.pair("id", section.id)
                    + Self.pair("title", section.title))
            lines += Self.lines(ofLabelsIn: section)
        }
        for part in parts {
            lines.append("part \(Words.quote(part.name))" + (part.frame.map { " " + $0.words } ?? ""))
            lines += part.views.map(Self.line)
        }
        for (id, element) in elements.sorted(by: { $0.key < $1.key }) {
            lines.append(
                FramesFile.name(of: ElementRecord.Key(id: id), escaping: Words.quote)
                    + (element.owner.map { " of \($0)" } ?? "") + (element.isTemplate ? " template" : ""))
            lines += element.views.map(Self.line)
        }
        return lines
    }

    /// Each line gives an index, then the labels of the items from there on.
    private static func lines(ofLabelsIn section: Section) -> [String] {
        var runs: [(start: Int, labels: [String])] = []
        for (index, label) in section.labels.sorted(by: { $0.key < $1.key }) {
            if let run = runs.last, run.start + run.labels.count == index, run.labels.count < labelsInLine {
                runs[runs.count - 1].labels.append(Words.quote(label))
            } else {
                runs.append((index, [Words.quote(label)]))
            }
        }
        return runs.map { "\(section.hasIDs ? "ids" : "titles") \($0.start) \($0.labels.joined(separator: " "))" }
    }

    private static func line(of view: ViewRecord) -> String {
        var line: String = String(repeating: "  ", count: view.depth + 1) + Words.quote(view.className)
        if view.isNamed { line += pair("named", view.name) }
        if view.frame != .zero { line += " " + view.frame.words }
        if view.isHidden { line += " hidden" }
        line += pair("text", view.text)
        for (name, value) in view.properties.sorted(by: { $0.key < $1.key }) { line += pair(name, value) }
        return line
    }

    private static func pair(_ name: String, _ value: String?) -> String {
        value.map { " \(name) \(Words.quote($0))" } ?? ""
    }
}

extension CGRect {
    /// As a frames file has it. An app's view may have a frame that is not a number, which is stored as zero.
    fileprivate var words: String {
        let numbers: [String] = parts.map { abs($0) < 1e15 ? $0.text : "0" }
        return "at \(numbers[0]) \(numbers[1]) size \(numbers[2]) \(numbers[3])"
    }
}
