import LayoutshotLayout
import LayoutshotScene

/// How many views one scroll to the end and back made, and how often it reused them.
public struct ReuseReport: Hashable, Sendable {
    /// What sets the variant apart, such as `ipad-air`; empty when there is only one.
    public let variant: String
    /// For each class of cell and supplementary view, in order of their names.
    public let classes: [ReuseCount]

    /// How many cells were made. Headers and footers are not counted.
    public var created: Int { classes.filter(\.isCell).reduce(0) { $0 + $1.created } }
    /// How often a cell was dequeued again. Headers and footers are not counted.
    public var reused: Int { classes.filter(\.isCell).reduce(0) { $0 + $1.reused } }

    var note: Diagnostic {
        let parts: [String] = classes.map { "\($0.className) \($0.created) and \($0.reused)" }
        return Diagnostic(
            .note, .cellReuse,
            "a scroll to the end and back created \(created.counting("cell")) and reused them \(reused.counting("time"))"
                + (parts.count > 1 ? ": " + parts.joined(separator: "; ") : "")
                + (variant.isEmpty ? "" : " (\(variant))"))
    }

    func json(scene: String) -> String {
        let parts: [String] = classes.map {
            "{\"class\": \(JSONText.string($0.className)), \"cell\": \($0.isCell), \"created\": \($0.created), "
                + "\"reused\": \($0.reused)}"
        }
        return "{\"scene\": \(JSONText.string(scene)), \"variant\": \(JSONText.string(variant)), "
            + "\"created\": \(created), \"reused\": \(reused), \"classes\": [\(parts.joined(separator: ", "))]}"
    }
}
