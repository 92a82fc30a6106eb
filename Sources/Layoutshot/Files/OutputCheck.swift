/// Refuses a run's outputs before any of them is written.
package enum OutputCheck {
    /// Throws when an output is a folder, is read-only or is one of `inputs` under any name, or when two outputs would
    /// be one file on a disk that ignores letter case and Unicode form.
    ///
    /// - Parameter collisionHint: How to give the outputs different names.
    package static func verify(_ outputs: [String], inputs: [String], collisionHint: String? = nil) throws {
        let sources = InputFiles(inputs)
        // Swift compares strings by canonical equivalence, so these keys ignore the Unicode form.
        var claimed: [String: String] = [:]
        for output in outputs {
            let destination = try Destination(output)
            try sources.protect(from: output, at: destination)
            guard case .file(let resolved, _) = destination else { continue }
            if let other = claimed.updateValue(output, forKey: FilePaths.caseless(resolved)) {
                throw collision(other, output, hint: collisionHint)
            }
        }
    }

    private static func collision(_ first: String, _ second: String, hint: String?) -> LayoutshotError {
        let isSame: Bool = first.utf8.elementsEqual(second.utf8)
        return LayoutshotError(
            .outputCollision,
            isSame
                ? "two outputs would be written to '\(first)'"
                : "the outputs '\(first)' and '\(second)' may be one file",
            hint: hint)
    }
}
