import LayoutshotLayout
import LayoutshotScene

extension Record {
    /// Rewrites the fields that have a meaning into their one spelling, and logs those that make no sense.
    mutating func normaliseReservedFields(in reading: Reading, place: (String) -> SourceSpan? = { _ in nil }) {
        var hasNumbers: Bool = false
        // Most records have none, and walking a few fields is quicker than hashing every reserved name.
        for (name, text) in fields where name.utf8.count >= 8 && !text.isEmpty {
            switch name {
            case "selected", "highlighted":
                guard let flag = Spelling.flag(text) else {
                    reading.log.add(
                        LayoutshotError(
                            .invalidValue, "\(text.quoted) is not a value of \(name)", hint: "write true or false",
                            span: place(name) ?? span))
                    continue
                }
                fields[name] = String(flag)
            case "preferredWidth", "preferredHeight":
                if Double(text) == nil, let points = Read.number(in: text, units: Read.pointUnits) {
                    fields[name] = "\(points)"
                }
                hasNumbers = true
            case "itemSize", "aspectRatio": hasNumbers = true
            default: continue
            }
        }
        guard hasNumbers else { return }
        for (field, var problem) in problems {
            problem.span = place(field) ?? problem.span
            reading.log.add(problem)
        }
    }
}
