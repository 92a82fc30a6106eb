/// Refuses a run's outputs before any of them is written.
package enum OutputCheck {
    /// Throws when an output is a folder, is read-only or is one of `inputs` under any name, or when two outputs would
    /// be one file on a disk that ignores letter case and Unicode form.
    ///
    /// - Parameter collisionHint: How to give the outputs different names.
    package static func verify(_ outputs: [String], inputs: [String], collisionHint: String? = nil) throws {
        let sources: [FileStatus.Identity: String] = Dictionary(
            inputs.compactMap { path in FileStatus(path).map { ($0.identity, path) } },
            uniquingKeysWith: { old, _ in old })
        // Swift compares strings by canonical equivalence, so these keys ignore the Unicode form.
        var claimed: [String: String] = [:]
        for output in outputs {
            let destination: Destination = try Destination(output)
            if let input = destination.existingFile.flatMap({ sources[$0.identity] }) {
                throw LayoutshotError(
                    "output-is-input", "the output '\(output)' would replace the input '\(input)'",
                    hint: "choose another name")
            }
            guard case .file(let resolved, _) = destination else { continue }
            if let other = claimed.updateValue(output, forKey: resolved.uppercased().lowercased()) {
                throw collision(other, output, hint: collisionHint)
            }
        }
    }

    private static func collision(_ first: String, _ second: String, hint: String?) -> LayoutshotError {
        let isSame: Bool = first.utf8.elementsEqual(second.utf8)
        return LayoutshotError(
            "output-collision",
            isSame
                ? "two outputs would be written to '\(first)'"
                : "the outputs '\(first)' and '\(second)' may be one file",
            hint: hint)
    }
}
