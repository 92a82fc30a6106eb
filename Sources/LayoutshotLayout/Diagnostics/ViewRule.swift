/// A kind of mistake that only an app's own views can have. The raw value is its name in reports.
///
/// Later releases may add rules, which is why these are not cases of ``LintRule``.
public struct ViewRule: CaseIterable, Hashable, Sendable, CustomStringConvertible {
    /// Required constraints cannot all hold.
    public static let conflictingConstraints: Self = .init(rawValue: DiagnosticRule.conflictingConstraints.name)
    /// Constraints leave the place or the size of a view open.
    public static let ambiguousLayout: Self = .init(rawValue: DiagnosticRule.ambiguousLayout.name)
    /// A subview reaches past the edge of its cell, header or footer.
    public static let outsideCell: Self = .init(rawValue: "outside-cell")
    /// A cell that has been reused looks unlike a new one for the same item.
    public static let staleAfterReuse: Self = .init(rawValue: "stale-after-reuse")

    /// Every rule.
    public static let allCases: [ViewRule] = [conflictingConstraints, ambiguousLayout, outsideCell, staleAfterReuse]

    /// Its name, such as `stale-after-reuse`.
    public let rawValue: String

    /// The same as `rawValue`.
    public var description: String { rawValue }
}

extension DiagnosticRule {
    package static let conflictingConstraints: Self = .init("conflicting-constraints")
    package static let ambiguousLayout: Self = .init("ambiguous-layout")
    package static let cellReuse: Self = .init("cell-reuse")
}
