/// What lint looks for in a scene.
public struct LintSettings: Hashable, Sendable {
    /// Runs every rule.
    public init() {}
}
