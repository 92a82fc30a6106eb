import Foundation
import LayoutshotDisplay

/// A blur of what lies behind, under a veil. The figures are estimates: no recording stands behind them.
package enum Material: Hashable, Sendable {
    case ultraThin, thin, regular, thick, chrome

    package func commands(in box: CGRect, isDark: Bool) -> [Command] {
        let grey: Double = isDark ? 0.145 : 0.96
        let veil = RGBA(red: grey, green: grey, blue: grey, alpha: opacity)
        return [.backdrop(box, blur: 40), .fill(Path(rectangle: box), .solid(veil))]
    }

    private var opacity: Double {
        switch self {
        case .ultraThin: 0.42
        case .thin: 0.6
        case .regular: 0.76
        case .thick: 0.9
        case .chrome: 0.8
        }
    }
}
