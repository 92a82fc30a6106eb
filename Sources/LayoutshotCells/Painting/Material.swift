import Foundation
import LayoutshotDisplay

/// A blur of what lies behind, under a veil that is light or dark. The figures are estimates: no recording stands
/// behind them.
public enum Material: String, CaseIterable, Hashable, Sendable {
    case ultraThin, thin, regular, thick, chrome

    package func commands(in box: CGRect, isDark: Bool) -> [Command] { commands(in: box, veil: veil(isDark: isDark)) }

    package func commands(in box: CGRect, veil: RGBA) -> [Command] {
        [.backdrop(box, blur: 40), .fill(Path(rectangle: box), .solid(veil))]
    }

    package func command(in outline: Path, isDark: Bool) -> Command {
        .group(commands(in: outline.bounds, isDark: isDark), clip: outline, opacity: 1)
    }

    package func veil(isDark: Bool) -> RGBA {
        let grey: Double = isDark ? 0.145 : 0.96
        return RGBA(red: grey, green: grey, blue: grey, alpha: opacity)
    }

    package var opacity: Double {
        switch self {
        case .ultraThin: 0.42
        case .thin: 0.6
        case .regular: 0.76
        case .thick: 0.9
        case .chrome: 0.8
        }
    }
}
