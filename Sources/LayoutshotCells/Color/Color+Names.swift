/// `UIColor`'s named colours. The system ones follow the scene's appearance and system version.
extension Color {
    /// `UIColor.systemBlue`.
    public static let systemBlue: Color = .init(source: .system(.systemBlue))
    /// `UIColor.systemRed`.
    public static let systemRed: Color = .init(source: .system(.systemRed))
    /// `UIColor.systemOrange`.
    public static let systemOrange: Color = .init(source: .system(.systemOrange))
    /// `UIColor.systemYellow`.
    public static let systemYellow: Color = .init(source: .system(.systemYellow))
    /// `UIColor.systemGreen`.
    public static let systemGreen: Color = .init(source: .system(.systemGreen))
    /// `UIColor.systemMint`.
    public static let systemMint: Color = .init(source: .system(.systemMint))
    /// `UIColor.systemTeal`.
    public static let systemTeal: Color = .init(source: .system(.systemTeal))
    /// `UIColor.systemCyan`.
    public static let systemCyan: Color = .init(source: .system(.systemCyan))
    /// `UIColor.systemIndigo`.
    public static let systemIndigo: Color = .init(source: .system(.systemIndigo))
    /// `UIColor.systemPurple`.
    public static let systemPurple: Color = .init(source: .system(.systemPurple))
    /// `UIColor.systemPink`.
    public static let systemPink: Color = .init(source: .system(.systemPink))
    /// `UIColor.systemBrown`.
    public static let systemBrown: Color = .init(source: .system(.systemBrown))
    /// `UIColor.separator`.
    public static let separator: Color = .init(source: .system(.separator))
    /// `UIColor.label`.
    public static let label: Color = .init(source: .system(.label))
    /// `UIColor.secondaryLabel`.
    public static let secondaryLabel: Color = .init(source: .system(.secondaryLabel))
    /// `UIColor.tertiaryLabel`.
    public static let tertiaryLabel: Color = .init(source: .system(.tertiaryLabel))
    /// `UIColor.placeholderText`.
    public static let placeholderText: Color = .init(source: .system(.placeholderText))
    /// `UIColor.quaternaryLabel`.
    public static let quaternaryLabel: Color = .init(source: .system(.quaternaryLabel))
    /// `UIColor.link`.
    public static let link: Color = .init(source: .system(.link))
    /// `UIColor.opaqueSeparator`.
    public static let opaqueSeparator: Color = .init(source: .system(.opaqueSeparator))
    /// `UIColor.systemBackground`.
    public static let systemBackground: Color = .init(source: .system(.systemBackground))
    /// `UIColor.secondarySystemBackground`.
    public static let secondarySystemBackground: Color = .init(source: .system(.secondarySystemBackground))
    /// `UIColor.tertiarySystemBackground`.
    public static let tertiarySystemBackground: Color = .init(source: .system(.tertiarySystemBackground))
    /// `UIColor.systemGroupedBackground`.
    public static let systemGroupedBackground: Color = .init(source: .system(.systemGroupedBackground))
    /// `UIColor.secondarySystemGroupedBackground`.
    public static let secondarySystemGroupedBackground: Color = .init(
        source: .system(.secondarySystemGroupedBackground))
    /// `UIColor.tertiarySystemGroupedBackground`.
    public static let tertiarySystemGroupedBackground: Color = .init(source: .system(.tertiarySystemGroupedBackground))
    /// `UIColor.systemFill`.
    public static let systemFill: Color = .init(source: .system(.systemFill))
    /// `UIColor.secondarySystemFill`.
    public static let secondarySystemFill: Color = .init(source: .system(.secondarySystemFill))
    /// `UIColor.tertiarySystemFill`.
    public static let tertiarySystemFill: Color = .init(source: .system(.tertiarySystemFill))
    /// `UIColor.quaternarySystemFill`.
    public static let quaternarySystemFill: Color = .init(source: .system(.quaternarySystemFill))
    /// `UIColor.systemGray`.
    public static let systemGray: Color = .init(source: .system(.systemGray))
    /// `UIColor.systemGray2`.
    public static let systemGray2: Color = .init(source: .system(.systemGray2))
    /// `UIColor.systemGray3`.
    public static let systemGray3: Color = .init(source: .system(.systemGray3))
    /// `UIColor.systemGray4`.
    public static let systemGray4: Color = .init(source: .system(.systemGray4))
    /// `UIColor.systemGray5`.
    public static let systemGray5: Color = .init(source: .system(.systemGray5))
    /// `UIColor.systemGray6`.
    public static let systemGray6: Color = .init(source: .system(.systemGray6))
    /// `UIColor.lightText`.
    public static let lightText: Color = .init(source: .system(.lightText))
    /// `UIColor.darkText`.
    public static let darkText: Color = .init(source: .system(.darkText))
    /// `UIColor.clear`.
    public static let clear: Color = .init(source: .system(.clear))
    /// `UIColor.black`.
    public static let black: Color = .init(source: .system(.black))
    /// `UIColor.white`.
    public static let white: Color = .init(source: .system(.white))
    /// `UIColor.gray`.
    public static let gray: Color = .init(source: .system(.gray))
    /// `UIColor.lightGray`.
    public static let lightGray: Color = .init(source: .system(.lightGray))
    /// `UIColor.darkGray`.
    public static let darkGray: Color = .init(source: .system(.darkGray))
    /// `UIColor.red`.
    public static let red: Color = .init(source: .system(.red))
    /// `UIColor.green`.
    public static let green: Color = .init(source: .system(.green))
    /// `UIColor.blue`.
    public static let blue: Color = .init(source: .system(.blue))
    /// `UIColor.cyan`.
    public static let cyan: Color = .init(source: .system(.cyan))
    /// `UIColor.yellow`.
    public static let yellow: Color = .init(source: .system(.yellow))
    /// `UIColor.magenta`.
    public static let magenta: Color = .init(source: .system(.magenta))
    /// `UIColor.orange`.
    public static let orange: Color = .init(source: .system(.orange))
    /// `UIColor.purple`.
    public static let purple: Color = .init(source: .system(.purple))
    /// `UIColor.brown`.
    public static let brown: Color = .init(source: .system(.brown))
    /// `UIColor.tintColor`.
    public static let tintColor: Color = .init(source: .system(.tintColor))
}
