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
    /// Whether it shows what lies behind it, and so is unlikely to be seen in a second frame.
    package let isFleeting: Bool
    /// What comes after its last backdrop, such as a bar's icons, which is the same whatever lies behind; nil for nothing.
    let front: Drawing?

    package convenience init(_ commands: [Command]) { self.init(commands, isFleeting: false) }

    init(_ commands: [Command], isFleeting: Bool) {
        self.commands = commands
        self.isFleeting = isFleeting
        bounds = Command.bounds(of: commands)
        let last: Int? = commands.lastIndex(where: \.hasBackdrop)
        hasBackdrop = last != nil
        front = last.flatMap { $0 + 1 < commands.count ? Drawing(Array(commands[($0 + 1)...])) : nil }
        contentHash = commands.hashValue
    }

    package static func == (left: Drawing, right: Drawing) -> Bool {
        left === right || (left.contentHash == right.contentHash && left.commands == right.commands)
    }

    package func hash(into hasher: inout Hasher) {
        hasher.combine(contentHash)
    }
}
