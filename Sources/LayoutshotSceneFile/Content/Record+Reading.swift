import LayoutshotLayout
import LayoutshotScene

extension Record {
    /// Rewrites the fields that have a meaning into their one spelling, and logs those that make no sense.
    mutating func normaliseReservedFields(
        in reading: Reading, isData: Bool = false, place: (String) -> SourceSpan? = { _ in nil }
    ) {
        func hint(_ advice: String?, for field: String) -> String? {
            isData ? advice.map { "\($0). \(Self.renamingHint(for: field))" } : advice
        }
        var hasNumbers: Bool = false
        // Most records have none, and walking a few fields is quicker than hashing every reserved name.
        for (name, text) in fields where name.utf8.count >= 8 && !text.isEmpty {
            switch name {
            case "selected", "highlighted":
                guard let flag = Spelling.flag(text) else {
                    reading.log.add(
                        LayoutshotError(
                            .invalidValue, "\(text.quoted) is not a value of \(name)",
                            hint: hint("write true or false", for: name),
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
            problem.hint = hint(problem.hint, for: field)
            reading.log.add(problem)
        }
    }
}
