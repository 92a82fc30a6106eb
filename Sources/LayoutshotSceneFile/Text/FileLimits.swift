import LayoutshotLayout

/// The sizes past which a scene or data file is refused.
enum FileLimits {
    static let bytes: Int = 64 << 20
    static let depth: Int = 64
    /// Values, lists and maps, with each alias counted as what it stands for. Keys are not counted.
    static let nodes: Int = 5_000_000
    /// All the data files of one scene together.
    static let dataBytes: Int = 4 * bytes
    /// The files that one scene includes, at any depth.
    static let includes: Int = 100
    /// The entries of one `when`.
    static let overrides: Int = 100
    /// A number, a name or a colour, in bytes. Making sense of one costs far more than reading it.
    static let word: Int = 1 << 16
    /// libyaml compares each with all the others.
    static let tagDirectives: Int = 64
    /// In bytes.
    static let fieldName: Int = 256

    static func tooLarge(_ subject: String, at span: SourceSpan?) -> LayoutshotError {
        LayoutshotError(
            .limit, "\(subject) is larger than the limit of 64 MiB",
            hint: "keep a few records, and repeat them with 'count'", span: span)
    }

    static func tooDeep(at place: Place) -> LayoutshotError {
        place.error(.limit, "lists and maps are nested deeper than the limit of \(depth)", hint: "nest them less")
    }

    static func tooManyNodes(at place: Place) -> LayoutshotError {
        place.error(
            .limit, "the file has more than the limit of 5 million nodes, counting what aliases and merges repeat",
            hint: "keep a few records, and repeat them with 'count'")
    }
}
