/// `UIColor`'s named colours. The system ones follow the scene's appearance and system version.
extension Color {
    /// `UIColor.systemBlue`.
    public static let systemBlue: Color = Color(source: .system(.systemBlue))
    /// `UIColor.systemRed`.
    public static let systemRed: Color = Color(source: .system(.systemRed))
    /// `UIColor.systemOrange`.
    public static let systemOrange: Color = Color(source: .system(.systemOrange))
    /// `UIColor.systemYellow`.
    public static let systemYellow: Color = Color(source: .system(.systemYellow))
    /// `UIColor.systemGreen`.
    public static let systemGreen: Color = Color(source: .system(.systemGreen))
    /// `UIColor.systemMint`.
    public static let systemMint: Color = Color(source: .system(.systemMint))
    /// `UIColor.systemTeal`.
    public static let systemTeal: Color = Color(source: .system(.systemTeal))
    /// `UIColor.systemCyan`.
    public static let systemCyan: Color = Color(source: .system(.systemCyan))
    /// `UIColor.systemIndigo`.
    public static let systemIndigo: Color = Color(source: .system(.systemIndigo))
    /// `UIColor.systemPurple`.
    public static let systemPurple: Color = Color(source: .system(.systemPurple))
    /// `UIColor.systemPink`.
    public static let systemPink: Color = Color(source: .system(.systemPink))
    /// `UIColor.systemBrown`.
    public static let systemBrown: Color = Color(source: .system(.systemBrown))
    /// `UIColor.separator`.
    public static let separator: Color = Color(source: .system(.separator))
    /// `UIColor.label`.
    public static let label: Color = Color(source: .system(.label))
    /// `UIColor.secondaryLabel`.
    public static let secondaryLabel: Color = Color(source: .system(.secondaryLabel))
    /// `UIColor.tertiaryLabel`.
    public static let tertiaryLabel: Color = Color(source: .system(.tertiaryLabel))
    /// `UIColor.placeholderText`.
    public static let placeholderText: Color = Color(source: .system(.placeholderText))
    /// `UIColor.quaternaryLabel`.
    public static let quaternaryLabel: Color = Color(source: .system(.quaternaryLabel))
    /// `UIColor.link`.
    public static let link: Color = Color(source: .system(.link))
    /// `UIColor.opaqueSeparator`.
    public static let opaqueSeparator: Color = Color(source: .system(.opaqueSeparator))
    /// `UIColor.systemBackground`.
    public static let systemBackground: Color = Color(source: .system(.systemBackground))
    /// `UIColor.secondarySystemBackground`.
    public static let secondarySystemBackground: Color = Color(source: .system(.secondarySystemBackground))
    /// `UIColor.tertiarySystemBackground`.
    public static let tertiarySystemBackground: Color = Color(source: .system(.tertiarySystemBackground))
    /// `UIColor.systemGroupedBackground`.
    public static let systemGroupedBackground: Color = Color(source: .system(.systemGroupedBackground))
    /// `UIColor.secondarySystemGroupedBackground`.
    public static let secondarySystemGroupedBackground: Color = Color(
        source: .system(.secondarySystemGroupedBackground))
    /// `UIColor.tertiarySystemGroupedBackground`.
    public static let tertiarySystemGroupedBackground: Color = Color(source: .system(.tertiarySystemGroupedBackground))
    /// `UIColor.systemFill`.
    public static let systemFill: Color = Color(source: .system(.systemFill))
    /// `UIColor.secondarySystemFill`.
    public static let secondarySystemFill: Color = Color(source: .system(.secondarySystemFill))
    /// `UIColor.tertiarySystemFill`.
    public static let tertiarySystemFill: Color = Color(source: .system(.tertiarySystemFill))
    /// `UIColor.quaternarySystemFill`.
    public static let quaternarySystemFill: Color = Color(source: .system(.quaternarySystemFill))
    /// `UIColor.systemGray`.
    public static let systemGray: Color = Color(source: .system(.systemGray))
    /// `UIColor.systemGray2`.
    public static let systemGray2: Color = Color(source: .system(.systemGray2))
    /// `UIColor.systemGray3`.
    public static let systemGray3: Color = Color(source: .system(.systemGray3))
    /// `UIColor.systemGray4`.
    public static let systemGray4: Color = Color(source: .system(.systemGray4))
    /// `UIColor.systemGray5`.
    public static let systemGray5: Color = Color(source: .system(.systemGray5))
    /// `UIColor.systemGray6`.
    public static let systemGray6: Color = Color(source: .system(.systemGray6))
    /// `UIColor.lightText`.
    public static let lightText: Color = Color(source: .system(.lightText))
    /// `UIColor.darkText`.
    public static let darkText: Color = Color(source: .system(.darkText))
    /// `UIColor.clear`.
    public static let clear: Color = Color(source: .system(.clear))
    /// `UIColor.black`.
    public static let black: Color = Color(source: .system(.black))
    /// `UIColor.white`.
    public static let white: Color = Color(source: .system(.white))
    /// `UIColor.gray`.
    public static let gray: Color = Color(source: .system(.gray))
    /// `UIColor.lightGray`.
    public static let lightGray: Color = Color(source: .system(.lightGray))
    /// `UIColor.darkGray`.
    public static let darkGray: Color = Color(source: .system(.darkGray))
    /// `UIColor.red`.
    public static let red: Color = Color(source: .system(.red))
    /// `UIColor.green`.
    public static let green: Color = Color(source: .system(.green))
    /// `UIColor.blue`.
    public static let blue: Color = Color(source: .system(.blue))
    /// `UIColor.cyan`.
    public static let cyan: Color = Color(source: .system(.cyan))
    /// `UIColor.yellow`.
    public static let yellow: Color = Color(source: .system(.yellow))
    /// `UIColor.magenta`.
    public static let magenta: Color = Color(source: .system(.magenta))
    /// `UIColor.orange`.
    public static let orange: Color = Color(source: .system(.orange))
    /// `UIColor.purple`.
    public static let purple: Color = Color(source: .system(.purple))
    /// `UIColor.brown`.
    public static let brown: Color = Color(source: .system(.brown))
    /// `UIColor.tintColor`.
    public static let tintColor: Color = Color(source: .system(.tintColor))
}
