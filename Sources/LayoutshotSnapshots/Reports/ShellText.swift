/// Keeps users' text as text in a command that is offered for copying.
package enum ShellText {
    /// `text` as one word of a POSIX shell.
    package static func quote(_ text: String) -> String {
        let isPlain: Bool =
            !text.isEmpty && text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "/._-=".contains($0)) }
        return isPlain ? text : "'" + text.unicodeScalars.map { $0 == "'" ? #"'\''"# : String($0) }.joined() + "'"
    }
}
