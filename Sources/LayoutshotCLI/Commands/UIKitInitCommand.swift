import Layoutshot

/// `init --uikit FILE…`, whose flags, help and examples are part of `init`'s.
enum UIKitInitCommand {
    static let uikit: Flag = Flag("uikit", help: "Write a package that renders the UIKit layouts in FILE…")
    /// Flags that are refused without `--uikit`.
    static let flags: [Flag] = []
    static let details: String = ""
    static let examples: [String] = []

    static func run(_ arguments: Arguments, _ console: Console) throws -> ExitCode {
        throw LayoutshotError(usage: "'init --uikit' is not built yet")
    }
}
