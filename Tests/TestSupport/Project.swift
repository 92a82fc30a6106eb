import Foundation

/// Places in the checkout.
package enum Project {
    package static let root: URL = URL(fileURLWithPath: #filePath)
        .deletingLastPathComponent().deletingLastPathComponent().deletingLastPathComponent()

    /// The `layoutshot` command that was built beside the running tests.
    package static let command: URL = Bundle.main.bundleURL.appendingPathComponent("layoutshot")

    /// The scene `Fixtures/<name>.yaml`.
    package static func fixture(_ name: String) -> URL {
        root.appendingPathComponent("Fixtures/\(name).yaml")
    }
}
