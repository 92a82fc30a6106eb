import Foundation

/// The look of one element in its own coordinates, and the unit that a back end keeps as a raster.
///
/// Drawings with the same commands are equal. The hash is computed once, and comparing an instance with itself is
/// O(1), so reuse instances from frame to frame.
package final class Drawing: Hashable, Sendable {
    /// Back to front.
    package let commands: [Command]
    /// A box that holds all ink, shadows included; null when there is none.
    package let bounds: CGRect
    /// Whether some of it blurs what lies behind.
    let hasBackdrop: Bool
    private let contentHash: Int

    package init(_ commands: [Command]) {
        self.commands = commands
        bounds = Command.bounds(of: commands)
        hasBackdrop = commands.contains(where: \.hasBackdrop)
        contentHash = commands.hashValue
    }

    package static func == (left: Drawing, right: Drawing) -> Bool {
        left === right || (left.contentHash == right.contentHash && left.commands == right.commands)
    }

    package func hash(into hasher: inout Hasher) {
        hasher.combine(contentHash)
    }
}
