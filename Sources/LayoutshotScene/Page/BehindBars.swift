import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// What a page shows under its bars, which decides whether their content is light or dark.
struct BehindBars {
    /// Pixels to a point. An average needs few, and a fixed number gives the same answer at every scale.
    private static let scale: CGFloat = 0.25

    let background: Layer
    let content: [Layer]
    let images: any ImageMeasurer

    /// Whether `box` is dark under `veil`. It is drawn only when content lies there and can change the answer.
    ///
    /// - Parameter ground: The page's colour there.
    func isDark(_ box: CGRect, under veil: RGBA, ground: RGBA) throws -> Bool {
        guard RGBA.black.covered(by: veil).isDark != RGBA.white.covered(by: veil).isDark else { return veil.isDark }
        let near: [Layer] = box.isEmpty ? [] : content.filter { $0.mayReach(box) }
        guard !near.isEmpty else { return ground.isDark }
        let moved = Layer(.group([background] + near), transform: Projection(tx: -box.minX, ty: -box.minY))
        let mean: RGBA? = try images.meanColor(of: DisplayList(size: box.size, scale: Self.scale, layers: [moved]))
        return ground.covered(by: mean ?? .clear).covered(by: veil).isDark
    }
}

extension ChromePainter {
    /// The painter for a part of the top bars.
    func overTop(_ area: CGRect, backingOpacity: CGFloat, behind: BehindBars) throws -> ChromePainter {
        let veil: RGBA = topVeil.faded(to: Double(backingOpacity))
        if chrome.foreground != .auto, backingOpacity < 0.5 || veil.alpha == 0 {
            return over(dark: chrome.foreground == .light)
        }
        guard navigation.restingColor == nil else { return self }
        return over(dark: try behind.isDark(area, under: veil, ground: ground))
    }

    /// The painter for the tab bar and the home indicator. With opaque bars, they follow the page's colour alone.
    func overBottom(stretch: CGFloat, behind: BehindBars) throws -> ChromePainter {
        guard chrome.backing != .opaque else { return self }
        let hasTabs: Bool = bars.tabHeight > 0
        let area: CGRect = (hasTabs ? bars.tabArea : bars.homeIndicator.insetBy(dx: 0, dy: -4))
        return over(
            dark: try behind.isDark(
                area.offsetBy(dx: 0, dy: stretch), under: hasTabs ? tabVeil : .clear, ground: ground))
    }
}

extension RGBA {
    var isDark: Bool { 0.3 * red + 0.59 * green + 0.11 * blue < 0.5 }

    /// This opaque colour with another laid over it.
    func covered(by top: RGBA) -> RGBA { mixed(with: RGBA(red: top.red, green: top.green, blue: top.blue), top.alpha) }
}

extension Layer {
    fileprivate func mayReach(_ box: CGRect) -> Bool {
        guard case .drawing(let drawing) = content, transform.isAffine else { return true }
        return transform.bounds(of: drawing.bounds).overlaps(box)
    }
}
