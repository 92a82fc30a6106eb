import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import Synchronization

/// A symbol as UIKit holds it: in a box of its own that is little larger than its ink.
package struct SymbolGlyph: Equatable, Sendable {
    /// Sizes at 17 points that were read from UIKit. All others follow from their ink.
    private static let recordedSizes: [String: CGSize] = [
        "calendar": CGSize(width: 21, height: 17.5), "star": CGSize(width: 21.7, height: 20),
    ]
    /// Units of the grid to a point of font size.
    private static let unitsPerPoint: CGFloat = Symbol.side / 1.2
    /// Measuring ink is slow, and every cell asks again.
    private static let known: Mutex<RecentValues<String, SymbolGlyph>> = .init(RecentValues(capacity: 2_000))

    package let name: String
    private let symbol: Symbol
    /// On the symbol's grid.
    private let box: CGRect

    package init?(named name: String) {
        let kept: SymbolGlyph? = Self.known.withLock { $0.value(for: name) }
        guard let glyph = kept ?? Symbol.named(name).map({ SymbolGlyph($0, named: name) }) else { return nil }
        Self.known.withLock { $0.store(glyph, for: name) }
        self = glyph
    }

    package init(_ symbol: Symbol, named name: String) {
        self.name = name
        self.symbol = symbol
        let ink: CGRect = symbol.inkBounds
        let factor: CGFloat = Self.unitsPerPoint / 17
        let size: CGSize =
            Self.recordedSizes[name].map { CGSize(width: $0.width * factor, height: $0.height * factor) }
            ?? CGSize(width: ink.width + 3.2, height: ink.height + 2)
        box =
            symbol.file == nil ? ink.insetBy(dx: (ink.width - size.width) / 2, dy: (ink.height - size.height) / 2) : ink
    }

    package static func == (left: Self, right: Self) -> Bool { left.name == right.name }

    package var isDirectional: Bool { symbol.isDirectional }

    /// Whether a palette can colour a mark and its enclosure apart.
    package var hasTwoLayers: Bool { symbol.file == nil && Symbol.enclosed(name) != nil }

    /// In points, beside text of `pointSize`.
    package func size(at pointSize: CGFloat, on grid: PixelGrid) -> CGSize {
        let factor: CGFloat = pointSize / Self.unitsPerPoint
        return CGSize(width: grid.round(box.width * factor), height: grid.round(box.height * factor))
    }

    /// The symbol stretched to `frame`.
    ///
    /// - Parameters:
    ///   - frame: In points.
    ///   - weight: From 100 to 900, as in CSS.
    ///   - color: Its colour.
    ///   - enclosureColor: Another colour for the enclosure, where there is one.
    package func commands(in frame: CGRect, weight: Int, color: RGBA, enclosureColor: RGBA? = nil) -> [Command] {
        let across: CGFloat = frame.width / box.width
        let down: CGFloat = frame.height / box.height
        func draw(_ symbol: Symbol, _ color: RGBA) -> [Command] {
            symbol.commands(weight: weight, color: color, scale: (across * down).squareRoot()) {
                CGPoint(x: frame.minX + ($0.x - box.minX) * across, y: frame.minY + ($0.y - box.minY) * down)
            }
        }
        guard let enclosureColor, symbol.file == nil, let layers = Symbol.enclosed(name) else {
            return draw(symbol, color)
        }
        return draw(layers.back, enclosureColor) + draw(layers.front, color)
    }
}
