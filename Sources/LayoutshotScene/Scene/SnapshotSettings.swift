/// The variants of a scene that snapshot tests check.
public struct SnapshotSettings: Hashable, Sendable {
    /// Checks the scene as it is, at the top and, if it scrolls, at the bottom.
    public init() {}
}
