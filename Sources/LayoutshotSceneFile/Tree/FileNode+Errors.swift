import LayoutshotLayout

extension FileNode {
    /// An `invalid-value` error here.
    func error(_ message: String, hint: String?) -> LayoutshotError {
        isBroken ? .alreadyReported : place.error(.invalidValue, message, hint: hint)
    }

    /// Says that this is not what its key takes, such as "a number".
    func mismatch(_ expected: String, hint: String? = nil) -> LayoutshotError {
        error("expected \(expected), not \(summary)", hint: hint ?? "write \(expected)")
    }

    /// What messages call it.
    var summary: String {
        switch value {
        case .scalar(let text): text.isEmpty ? "an empty value" : text.quoted
        case .list(let nodes): nodes.isEmpty ? "an empty list" : "a list of \(nodes.count)"
        case .map: "a map"
        case .null, .broken: "null"
        }
    }
}

extension LayoutshotError {
    /// Abandons a value without saying anything more.
    static let alreadyReported: LayoutshotError = .init([])
}

extension StringProtocol {
    /// In quotes for a message: on one line, and cut short.
    var quoted: String {
        let start = String(String.UnicodeScalarView(unicodeScalars.prefix(60).prefix { $0 != "\n" }))
        return "'\(start)\(start.utf8.count < utf8.count ? "…" : "")'"
    }
}
