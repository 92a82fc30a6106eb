extension [String] {
    /// `a, b and c`.
    var listed: String { listed(by: "and") }

    func listed(by conjunction: String) -> String {
        count < 2 ? joined() : dropLast().joined(separator: ", ") + " \(conjunction) " + self[count - 1]
    }

    /// `a, b, c and 5 more`.
    func listed(atMost limit: Int) -> String {
        count <= limit + 1 ? listed : (prefix(limit) + ["\(count - limit) more"]).listed
    }
}

extension Int {
    /// `1 line`, `2 lines`.
    package func counting(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}
