import Foundation

/// A screen's frames as `layoutshot frames` prints them.
package struct FramesDocument {
    /// Of both the JSON and the text.
    package static let version: Int = 1

    package let screen: Screen
    package let diagnostics: [Diagnostic]
    /// What is inside each element that is an app's own view.
    package let views: [ElementID: [ViewRecord]]

    package init(screen: Screen, diagnostics: [Diagnostic] = [], views: [ElementID: [ViewRecord]] = [:]) {
        self.views = views
        self.screen = screen
        self.diagnostics = diagnostics
    }

    /// One element a line, back to front, with numbers to six decimals.
    package var json: String {
        var result: String = "{\"version\": \(Self.version),\n"
        result += " \"viewport\": {\"width\": \(JSONText.number(screen.size.width)), "
        result += "\"height\": \(JSONText.number(screen.size.height)), \"scale\": \(JSONText.number(screen.scale))},\n"
        result += " \"offset\": \(JSONText.number(screen.position.offset)), "
        if let crossOffset { result += "\"crossOffset\": \(JSONText.number(crossOffset)), " }
        if !sectionOffsets.isEmpty {
            let pairs: [String] = sectionOffsets.map { "\"\($0.key)\": \(JSONText.number($0.value))" }
            result += "\"sectionOffsets\": {\(pairs.joined(separator: ", "))}, "
        }
        result += "\"contentOffset\": \(JSONText.numbers([screen.contentOffset.x, screen.contentOffset.y])), "
        result += "\"contentSize\": \(JSONText.numbers([screen.contentSize.width, screen.contentSize.height])),\n"
        result += " \"elements\": \(JSONText.lines(screen.elements.lazy.map(json))),\n"
        return result + " \"diagnostics\": \(JSONText.lines(diagnostics.map(JSONText.diagnostic)))}\n"
    }

    /// A table for people, sorted by section, kind and item, with numbers to three decimals.
    package var text: String {
        let size: CGSize = screen.size
        var lines: [String] = [
            "viewport \(size.width.text) x \(size.height.text) @\(screen.scale.text)x",
            "content  \(screen.contentSize.width.text) x \(screen.contentSize.height.text)",
            "offset   \(screen.position.offset.text)" + (crossOffset.map { ", across: \($0.text)" } ?? "")
                + sectionOffsets.map { ", section \($0.key): \($0.value.text)" }.joined(),
            "",
        ]
        let rows: [[String]] = screen.elements.sorted { $0.id < $1.id }.map(Self.columns)
        lines += Self.aligned([["element", "x", "y", "width", "height", "screen x", "screen y", "z", ""]] + rows)
        return lines.joined(separator: "\n") + "\n"
    }

    /// Nil at rest.
    private var crossOffset: CGFloat? { screen.position.crossOffset == 0 ? nil : screen.position.crossOffset }

    private var sectionOffsets: [(key: Int, value: CGFloat)] {
        screen.position.sectionOffsets.sorted { $0.key < $1.key }
    }

    private func json(_ element: ScreenElement) -> String {
        let id = element.id
        let attributes = element.attributes
        var line: String = "{\"category\": \"\(id.category.rawValue)\", \"kind\": \(JSONText.string(id.kind)), "
        line +=
            "\"section\": \(id.section), \"item\": \(id.item), \"frame\": \(JSONText.numbers(element.frame.parts)), "
        line += "\"screenFrame\": \(JSONText.numbers(element.screenFrame.parts)), \"zIndex\": \(attributes.zIndex), "
        line += "\"alpha\": \(JSONText.number(attributes.alpha)), "
        line += "\"transform\": \(JSONText.numbers(attributes.transform.affineEntries))"
        if !attributes.transform.isAffine {
            line += ", \"transform3D\": \(JSONText.numbers(attributes.transform.matrix))"
        }
        if let inside = views[id] { line += ", \"views\": [\(inside.map(\.json).joined(separator: ", "))]" }
        return line + "}"
    }

    private static func columns(_ element: ScreenElement) -> [String] {
        let seen: CGRect = element.screenFrame
        var remarks: [String] = []
        if !element.screenTransform.isIdentity { remarks.append("seen \(seen.width.text) x \(seen.height.text)") }
        if element.attributes.alpha != 1 { remarks.append("alpha \(element.attributes.alpha.text)") }
        let name: String = JSONText.string(element.id.description).dropFirst().dropLast().description
        return [name] + (element.frame.parts + [seen.origin.x, seen.origin.y]).map(\.text)
            + [String(element.attributes.zIndex), remarks.joined(separator: ", ")]
    }

    /// The first and last columns keep left, and the numbers between them right.
    private static func aligned(_ rows: [[String]]) -> [String] {
        let widths: [Int] = rows[0].indices.map { column in rows.lazy.map { $0[column].count }.max() ?? 0 }
        return rows.map { row in
            let padded: [String] = row.indices.dropLast().map { column in
                let gap = String(repeating: " ", count: widths[column] - row[column].count)
                return column == 0 ? row[column] + gap : gap + row[column]
            }
            return (padded + row.suffix(1).filter { !$0.isEmpty }).joined(separator: "  ")
        }
    }
}

extension CGRect {
    /// `[x, y, width, height]`.
    package var parts: [CGFloat] { [origin.x, origin.y, size.width, size.height] }
}
