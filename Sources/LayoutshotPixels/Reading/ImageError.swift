/// Why a picture cannot be read or written. The layer that knows the file's name adds it.
package struct ImageError: Error, Hashable, Sendable {
    /// A clause such as "the file is empty".
    package var message: String
    package var hint: String?

    package init(_ message: String, hint: String? = nil) {
        self.message = message
        self.hint = hint
    }

    static func truncated(_ format: String) -> ImageError {
        ImageError("the \(format) file is cut short", hint: "copy or export it again")
    }

    static func damaged(_ format: String, _ cause: String) -> ImageError {
        ImageError("the \(format) file is damaged (\(cause))", hint: "copy or export it again")
    }
}
