/// The variants of a scene that snapshot tests check.
public struct SnapshotSettings: Hashable, Sendable, ExpressibleByArrayLiteral {
    /// At least one. A snapshot that several of them ask for alike is checked once.
    public var matrices: [SnapshotMatrix]

    /// The default checks the scene as it is, at the top and, if it scrolls, at the bottom.
    public init(_ matrices: [SnapshotMatrix] = [SnapshotMatrix()]) {
        self.matrices = matrices
    }

    /// Creates settings from matrices.
    public init(arrayLiteral matrices: SnapshotMatrix...) {
        self.init(matrices)
    }
}
