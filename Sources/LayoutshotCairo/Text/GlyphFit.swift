import Foundation
import LayoutshotDisplay

/// How the glyphs of a face are scaled and spaced.
struct GlyphFit: Equatable {
    var widthScale: CGFloat = 1
    var heightScale: CGFloat = 1
    /// Ems added to each character, half on either side.
    var tracking: CGFloat = 0
    /// Whether upright glyphs lean, for want of an italic face.
    var isSlanted: Bool = false
    /// OpenType features, as CSS writes them.
    var features: [String] = []
}

extension GlyphFit {
    /// Gives `face` the system font's capital height, and `string` a width of `target` ems.
    ///
    /// Glyphs that are too wide are narrowed, never moved closer, so no letters touch that the font keeps apart.
    init(of face: Face, giving string: String, width target: CGFloat, shaper: Shaper) {
        self.init()
        let natural: CGFloat = shaper.width(of: string, in: face)
        let capHeight: CGFloat = shaper.proportions(of: face).capHeight
        guard natural > 0, capHeight > 0 else { return }
        heightScale = FontProportions.system.capHeight / capHeight
        widthScale = min(heightScale, target / natural)
        tracking = max(0, target - natural * heightScale) / CGFloat(string.count)
    }
}
