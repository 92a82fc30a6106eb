import Foundation

/// Picks snapshots by name, as in `inbox/iphone-16_top`. `*` stands for any text and `?` for one character.
package struct NamePattern: Sendable {
    package let text: String

    package init(_ text: String) {
        self.text = text
    }

    /// Whether it matches any part of `name`.
    func isFound(in name: String) -> Bool { matches("*\(escaped)*", name) }

    /// Whether it matches all of `name`, or one of the folders that it lies in.
    func covers(_ name: String) -> Bool {
        matches(escaped, name) || matches(escaped + (text.hasSuffix("/") ? "*" : "/*"), name)
    }

    private var escaped: String {
        text.replacingOccurrences(of: "\\", with: "\\\\").replacingOccurrences(of: "[", with: "\\[")
    }

    private func matches(_ glob: String, _ name: String) -> Bool { fnmatch(glob, name, 0) == 0 }
}
