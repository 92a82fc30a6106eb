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
    /// What comes before its first backdrop, and so is the same whatever lies behind; nil for nothing.
    let rear: Drawing?
    /// Likewise what follows its last backdrop and that one's veil.
    let front: Drawing?

    package convenience init(_ commands: [Command]) { self.init(commands, isFleeting: false) }

    init(_ commands: [Command], isFleeting: Bool) {
        self.commands = commands
        self.isFleeting = isFleeting
        bounds = Command.bounds(of: commands)
        let last: Int? = commands.lastIndex(where: \.hasBackdrop)
        hasBackdrop = last != nil
        let rest: ArraySlice<Command> =
            last.map { commands.dropFirst($0 + (commands.veil(at: $0 + 1) == nil ? 1 : 2)) } ?? []
        let start: [Command] = hasBackdrop ? Array(commands.prefix { !$0.hasBackdrop }) : []
        rear = start.isEmpty ? nil : Drawing(start)
        front = rest.isEmpty ? nil : Drawing(Array(rest))
        contentHash = commands.hashValue
    }

    /// The two halves of a fleeting drawing that is all under one mask, so that a back end can keep the mask.
    package var maskedParts: (content: Drawing, mask: Drawing)? {
        guard isFleeting, commands.count == 1, case .masked(let content, let mask) = commands[0] else { return nil }
        return (Drawing(content, isFleeting: true), Drawing(mask))
    }

    package static func == (left: Drawing, right: Drawing) -> Bool {
        left === right || (left.contentHash == right.contentHash && left.commands == right.commands)
    }

    package func hash(into hasher: inout Hasher) {
        hasher.combine(contentHash)
    }
}
