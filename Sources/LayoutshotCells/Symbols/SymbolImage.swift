import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// A symbol at a font's size and weight, in a colour.
package struct SymbolImage {
    private let symbol: Symbol
    /// The grid's side in points: as high as a line of text.
    private let side: CGFloat
    private let weight: Int
    private let color: RGBA
    /// Whether it grows to its box. It always shrinks to it.
    private let fillsBox: Bool
    private let shadow: TextBlock.Shadow?

    package init(
        _ symbol: Symbol, size: CGFloat, weight: Int = 400, color: RGBA, fillsBox: Bool = false,
        shadow: TextBlock.Shadow? = nil
    ) {
        self.symbol = symbol
        side = size * 1.2
        self.weight = weight
        self.color = color
        self.fillsBox = fillsBox
        self.shadow = shadow
    }

    /// Where the baseline of text beside it goes, so that it is centred on the capitals.
    package var baselineBelowCenter: CGFloat { side * 0.3 }

    /// Its own size, given any length that is already settled.
    package func size(width: CGFloat?, height: CGFloat?, on grid: PixelGrid) -> CGSize {
        let shape: CGFloat = symbol.width / Symbol.side
        let side: CGFloat = fillsBox ? height ?? width.map { $0 / shape } ?? side : side
        return CGSize(width: grid.ceil(side * shape), height: grid.ceil(side))
    }

    package func commands(in box: CGRect, isMirrored: Bool = false) -> [Command] {
        let scale: CGFloat = min(
            box.width / symbol.width, box.height / Symbol.side, fillsBox ? .infinity : side / Symbol.side)
        guard scale > 0 else { return [] }
        let flip: CGFloat = isMirrored && symbol.isDirectional ? -1 : 1
        let ink: [Command] = symbol.commands(weight: weight, color: color, scale: scale) { point in
            CGPoint(
                x: box.midX + (point.x - Symbol.center.x) * scale * flip,
                y: box.midY + (point.y - Symbol.center.y) * scale)
        }
        guard let shadow else { return ink }
        return [.shadow(of: ink, color: shadow.color, offset: shadow.offset, blur: shadow.blur)] + ink
    }
}
