import LayoutshotCells

extension UIColor {
    public static var systemBlue: UIColor { UIColor(lowered: .systemBlue) }
    public static var systemRed: UIColor { UIColor(lowered: .systemRed) }
    public static var systemOrange: UIColor { UIColor(lowered: .systemOrange) }
    public static var systemYellow: UIColor { UIColor(lowered: .systemYellow) }
    public static var systemGreen: UIColor { UIColor(lowered: .systemGreen) }
    public static var systemMint: UIColor { UIColor(lowered: .systemMint) }
    public static var systemTeal: UIColor { UIColor(lowered: .systemTeal) }
    public static var systemCyan: UIColor { UIColor(lowered: .systemCyan) }
    public static var systemIndigo: UIColor { UIColor(lowered: .systemIndigo) }
    public static var systemPurple: UIColor { UIColor(lowered: .systemPurple) }
    public static var systemPink: UIColor { UIColor(lowered: .systemPink) }
    public static var systemBrown: UIColor { UIColor(lowered: .systemBrown) }
    public static var separator: UIColor { UIColor(lowered: .separator) }
    public static var label: UIColor { UIColor(lowered: .label) }
    public static var secondaryLabel: UIColor { UIColor(lowered: .secondaryLabel) }
    public static var tertiaryLabel: UIColor { UIColor(lowered: .tertiaryLabel) }
    public static var placeholderText: UIColor { UIColor(lowered: .placeholderText) }
    public static var quaternaryLabel: UIColor { UIColor(lowered: .quaternaryLabel) }
    public static var link: UIColor { UIColor(lowered: .link) }
    public static var opaqueSeparator: UIColor { UIColor(lowered: .opaqueSeparator) }
    public static var systemBackground: UIColor { UIColor(lowered: .systemBackground) }
    public static var secondarySystemBackground: UIColor { UIColor(lowered: .secondarySystemBackground) }
    public static var tertiarySystemBackground: UIColor { UIColor(lowered: .tertiarySystemBackground) }
    public static var systemGroupedBackground: UIColor { UIColor(lowered: .systemGroupedBackground) }
    public static var secondarySystemGroupedBackground: UIColor { UIColor(lowered: .secondarySystemGroupedBackground) }
    public static var tertiarySystemGroupedBackground: UIColor { UIColor(lowered: .tertiarySystemGroupedBackground) }
    public static var systemFill: UIColor { UIColor(lowered: .systemFill) }
    public static var secondarySystemFill: UIColor { UIColor(lowered: .secondarySystemFill) }
    public static var tertiarySystemFill: UIColor { UIColor(lowered: .tertiarySystemFill) }
    public static var quaternarySystemFill: UIColor { UIColor(lowered: .quaternarySystemFill) }
    public static var systemGray: UIColor { UIColor(lowered: .systemGray) }
    public static var systemGray2: UIColor { UIColor(lowered: .systemGray2) }
    public static var systemGray3: UIColor { UIColor(lowered: .systemGray3) }
    public static var systemGray4: UIColor { UIColor(lowered: .systemGray4) }
    public static var systemGray5: UIColor { UIColor(lowered: .systemGray5) }
    public static var systemGray6: UIColor { UIColor(lowered: .systemGray6) }
    public static var lightText: UIColor { UIColor(lowered: .lightText) }
    public static var darkText: UIColor { UIColor(lowered: .darkText) }
    public static var clear: UIColor { UIColor(lowered: .clear) }
    public static var black: UIColor { UIColor(lowered: .black) }
    public static var white: UIColor { UIColor(lowered: .white) }
    public static var gray: UIColor { UIColor(lowered: .gray) }
    public static var lightGray: UIColor { UIColor(lowered: .lightGray) }
    public static var darkGray: UIColor { UIColor(lowered: .darkGray) }
    public static var red: UIColor { UIColor(lowered: .red) }
    public static var green: UIColor { UIColor(lowered: .green) }
    public static var blue: UIColor { UIColor(lowered: .blue) }
    public static var cyan: UIColor { UIColor(lowered: .cyan) }
    public static var yellow: UIColor { UIColor(lowered: .yellow) }
    public static var magenta: UIColor { UIColor(lowered: .magenta) }
    public static var orange: UIColor { UIColor(lowered: .orange) }
    public static var purple: UIColor { UIColor(lowered: .purple) }
    public static var brown: UIColor { UIColor(lowered: .brown) }
    public static var groupTableViewBackground: UIColor { .systemGroupedBackground }

    /// The tint of whichever view it is used in.
    public static let tintColor: UIColor = .init(provider: {
        ($0.tint ?? AppAssets.current.accentColor)?.color(in: $0.withoutTint) ?? .tintColor
    })
}
