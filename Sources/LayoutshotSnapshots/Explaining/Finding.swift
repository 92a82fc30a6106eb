/// One line of a failure.
struct Finding: Hashable, Sendable {
    var text: String
    /// The same in words that other snapshots share when they fail for this reason.
    var cause: String
    /// Whether the same cause in another scene would be a coincidence.
    var isLocal: Bool

    init(_ text: String, cause: String? = nil, isLocal: Bool = false) {
        self.text = text
        self.cause = cause ?? text
        self.isLocal = isLocal
    }

    func prefixed(by prefix: String) -> Finding { Finding(prefix + text, cause: cause, isLocal: isLocal) }
}
