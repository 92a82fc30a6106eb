import LayoutshotDisplay

/// The colours that `UIColor` has names for.
package enum SystemColor: String, CaseIterable, Sendable {
    case systemBlue, systemRed, systemOrange, systemYellow, systemGreen, systemMint, systemTeal, systemCyan
    case systemIndigo, systemPurple, systemPink, systemBrown, separator, label, secondaryLabel, tertiaryLabel
    case placeholderText, quaternaryLabel, link, opaqueSeparator, systemBackground, secondarySystemBackground
    case tertiarySystemBackground, systemGroupedBackground, secondarySystemGroupedBackground
    case tertiarySystemGroupedBackground, systemFill, secondarySystemFill, tertiarySystemFill, quaternarySystemFill
    case systemGray, systemGray2, systemGray3, systemGray4, systemGray5, systemGray6, lightText, darkText, clear
    case black, white, gray, lightGray, darkGray, red, green, blue, cyan, yellow, magenta, orange, purple, brown
    case tintColor

    func value(in theme: Theme) -> RGBA {
        let pair: (light: RGBA, dark: RGBA) = (theme.os == .v18 ? earlier : nil) ?? current
        return theme.appearance == .dark ? pair.dark : pair.light
    }

    private var current: (light: RGBA, dark: RGBA) {
        switch self {
        case .systemBlue, .tintColor: (RGBA(0, 136, 255), RGBA(0, 145, 255))
        case .systemRed: (RGBA(255, 56, 60), RGBA(255, 66, 69))
        case .systemOrange: (RGBA(255, 141, 40), RGBA(255, 146, 48))
        case .systemYellow: (RGBA(255, 204, 0), RGBA(255, 214, 0))
        case .systemGreen: (RGBA(52, 199, 89), RGBA(48, 209, 88))
        case .systemMint: (RGBA(0, 200, 179), RGBA(0, 218, 195))
        case .systemTeal: (RGBA(0, 195, 208), RGBA(0, 210, 224))
        case .systemCyan: (RGBA(0, 192, 232), RGBA(60, 211, 254))
        case .systemIndigo: (RGBA(97, 85, 245), RGBA(109, 124, 255))
        case .systemPurple: (RGBA(203, 48, 224), RGBA(219, 52, 242))
        case .systemPink: (RGBA(255, 45, 85), RGBA(255, 55, 95))
        case .systemBrown: (RGBA(172, 127, 94), RGBA(183, 138, 102))
        case .separator: (RGBA(60, 60, 67, alpha: 0.12), RGBA(84, 84, 88, alpha: 0.5))
        case .label: (RGBA(0, 0, 0), RGBA(255, 255, 255))
        case .secondaryLabel: (RGBA(60, 60, 67, alpha: 0.6), RGBA(235, 235, 245, alpha: 0.6))
        case .tertiaryLabel: (RGBA(60, 60, 67, alpha: 0.298), RGBA(235, 235, 245, alpha: 0.298))
        case .placeholderText: (RGBA(60, 60, 67, alpha: 0.298), RGBA(235, 235, 245, alpha: 0.298))
        case .quaternaryLabel: (RGBA(60, 60, 67, alpha: 0.176), RGBA(235, 235, 245, alpha: 0.157))
        case .link: (RGBA(0, 122, 255), RGBA(9, 132, 255))
        case .opaqueSeparator: (RGBA(198, 198, 200), RGBA(56, 56, 58))
        case .systemBackground: (RGBA(255, 255, 255), RGBA(0, 0, 0))
        case .secondarySystemBackground: (RGBA(242, 242, 247), RGBA(28, 28, 30))
        case .tertiarySystemBackground: (RGBA(255, 255, 255), RGBA(44, 44, 46))
        case .systemGroupedBackground: (RGBA(242, 242, 247), RGBA(0, 0, 0))
        case .secondarySystemGroupedBackground: (RGBA(255, 255, 255), RGBA(28, 28, 30))
        case .tertiarySystemGroupedBackground: (RGBA(242, 242, 247), RGBA(44, 44, 46))
        case .systemFill: (RGBA(120, 120, 128, alpha: 0.2), RGBA(120, 120, 128, alpha: 0.36))
        case .secondarySystemFill: (RGBA(120, 120, 128, alpha: 0.16), RGBA(120, 120, 128, alpha: 0.32))
        case .tertiarySystemFill: (RGBA(118, 118, 128, alpha: 0.12), RGBA(118, 118, 128, alpha: 0.24))
        case .quaternarySystemFill: (RGBA(116, 116, 128, alpha: 0.08), RGBA(118, 118, 128, alpha: 0.18))
        case .systemGray: Self.both(RGBA(142, 142, 147))
        case .systemGray2: (RGBA(174, 174, 178), RGBA(99, 99, 102))
        case .systemGray3: (RGBA(199, 199, 204), RGBA(72, 72, 74))
        case .systemGray4: (RGBA(209, 209, 214), RGBA(58, 58, 60))
        case .systemGray5: (RGBA(229, 229, 234), RGBA(44, 44, 46))
        case .systemGray6: (RGBA(242, 242, 247), RGBA(28, 28, 30))
        case .lightText: Self.both(RGBA(255, 255, 255, alpha: 0.6))
        case .darkText: Self.both(RGBA(0, 0, 0))
        case .clear: Self.both(RGBA(0, 0, 0, alpha: 0.0))
        case .black: Self.both(RGBA(0, 0, 0))
        case .white: Self.both(RGBA(255, 255, 255))
        case .gray: Self.both(RGBA(128, 128, 128))
        case .lightGray: Self.both(RGBA(170, 170, 170))
        case .darkGray: Self.both(RGBA(85, 85, 85))
        case .red: Self.both(RGBA(255, 0, 0))
        case .green: Self.both(RGBA(0, 255, 0))
        case .blue: Self.both(RGBA(0, 0, 255))
        case .cyan: Self.both(RGBA(0, 255, 255))
        case .yellow: Self.both(RGBA(255, 255, 0))
        case .magenta: Self.both(RGBA(255, 0, 255))
        case .orange: Self.both(RGBA(255, 128, 0))
        case .purple: Self.both(RGBA(128, 0, 128))
        case .brown: Self.both(RGBA(153, 102, 51))
        }
    }

    /// The values before iOS 26, where they are known to differ.
    private var earlier: (light: RGBA, dark: RGBA)? {
        switch self {
        case .systemBlue, .tintColor: (RGBA(0, 122, 255), RGBA(10, 132, 255))
        case .systemRed: (RGBA(255, 59, 48), RGBA(255, 69, 58))
        case .systemOrange: (RGBA(255, 149, 0), RGBA(255, 159, 10))
        case .systemYellow: (RGBA(255, 204, 0), RGBA(255, 214, 10))
        case .systemTeal: (RGBA(90, 200, 250), RGBA(100, 210, 255))
        case .systemIndigo: (RGBA(88, 86, 214), RGBA(94, 92, 230))
        case .systemPurple: (RGBA(175, 82, 222), RGBA(191, 90, 242))
        case .separator: (RGBA(60, 60, 67, alpha: 0.29), RGBA(84, 84, 88, alpha: 0.6))
        default: nil
        }
    }

    private static func both(_ color: RGBA) -> (light: RGBA, dark: RGBA) { (color, color) }
}
