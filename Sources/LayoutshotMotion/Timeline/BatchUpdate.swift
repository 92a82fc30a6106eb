import LayoutshotScene

/// Changes to items that happen at once, by UIKit's rules: deletions and the sources of moves are counted before the
/// update, insertions and destinations after it. The order in which they are given does not matter.
public struct BatchUpdate: Hashable, Sendable {
    /// A new item.
    public struct Insertion: Hashable, Sendable {
        /// Where it is after the update.
        public var path: ItemPath
        /// Its fields.
        public var record: Record

        /// Creates an insertion.
        public init(_ record: Record = Record(), at path: ItemPath) {
            self.record = record
            self.path = path
        }
    }

    /// An item that changes its place, perhaps to another section.
    public struct Move: Hashable, Sendable {
        /// Where it is before the update.
        public var source: ItemPath
        /// Where it is after the update.
        public var destination: ItemPath

        /// Creates a move.
        public init(from source: ItemPath, to destination: ItemPath) {
            self.source = source
            self.destination = destination
        }
    }

    /// The items that go.
    public var deletions: [ItemPath]
    /// The items that come.
    public var insertions: [Insertion]
    /// The items that move.
    public var moves: [Move]

    /// Creates an update.
    public init(delete deletions: [ItemPath] = [], insert insertions: [Insertion] = [], move moves: [Move] = []) {
        self.deletions = deletions
        self.insertions = insertions
        self.moves = moves
    }
}
