import Foundation
import LayoutshotLayout

extension UIImage {
    public enum SymbolScale: Int, Sendable {
        case `default` = -1
        case unspecified, small, medium, large
    }

    public enum SymbolWeight: Int, Sendable {
        case unspecified, ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
    }

    /// Traits that stand over those of the view that shows the image.
    open class Configuration: NSObject, @unchecked Sendable {
        public private(set) var traitCollection: UITraitCollection?
        fileprivate(set) var symbol: SymbolStyle = .init()

        public required init(traitCollection: UITraitCollection?) { self.traitCollection = traitCollection }

        public func withTraitCollection(_ traitCollection: UITraitCollection?) -> Self {
            let copy = Self(traitCollection: traitCollection)
            copy.symbol = symbol
            return copy
        }

        public func applying(_ other: Configuration?) -> Self {
            let copy = Self(traitCollection: other?.traitCollection ?? traitCollection)
            copy.symbol = symbol.overlaid(with: other?.symbol ?? SymbolStyle())
            return copy
        }

        open override func isEqual(_ object: Any?) -> Bool {
            (object as? Configuration).map { $0.symbol == symbol && $0.traitCollection == traitCollection } ?? false
        }

        open override var hash: Int { symbol.weight.hashValue }
    }

    /// The size, weight and colours of a symbol.
    open class SymbolConfiguration: Configuration, @unchecked Sendable {
        public class var unspecified: SymbolConfiguration { SymbolConfiguration(SymbolStyle()) }

        convenience init(_ style: SymbolStyle) {
            self.init(traitCollection: nil)
            symbol = style
        }

        public convenience init(scale: SymbolScale) { self.init(SymbolStyle(scale: scale)) }
        public convenience init(weight: SymbolWeight) { self.init(SymbolStyle(weight: weight)) }

        public convenience init(
            pointSize: CGFloat, weight: SymbolWeight = .unspecified, scale: SymbolScale = .unspecified
        ) {
            self.init(SymbolStyle(size: .points(pointSize), weight: weight, scale: scale))
        }

        public convenience init(textStyle: UIFont.TextStyle, scale: SymbolScale = .unspecified) {
            self.init(SymbolStyle(size: .textStyle(textStyle), scale: scale))
        }

        public convenience init(font: UIFont, scale: SymbolScale = .unspecified) {
            self.init(SymbolStyle(size: .points(font.pointSize), weight: SymbolWeight(of: font), scale: scale))
        }

        public convenience init(hierarchicalColor: UIColor) {
            self.init(SymbolStyle(coloring: .hierarchical(hierarchicalColor)))
        }

        public convenience init(paletteColors: [UIColor]) { self.init(SymbolStyle(coloring: .palette(paletteColors))) }

        public class func preferringMulticolor() -> SymbolConfiguration {
            SymbolConfiguration(SymbolStyle(coloring: .multicolor))
        }

        public class func preferringMonochrome() -> SymbolConfiguration {
            SymbolConfiguration(SymbolStyle(coloring: .monochrome))
        }

        public func configurationWithoutScale() -> Self { without { $0.scale = .unspecified } }
        public func configurationWithoutWeight() -> Self { without { $0.weight = .unspecified } }

        public func configurationWithoutTextStyle() -> Self {
            without { if case .textStyle = $0.size { $0.size = nil } }
        }

        public func configurationWithoutPointSizeAndWeight() -> Self {
            configurationWithoutWeight().without { if case .points = $0.size { $0.size = nil } }
        }

        public func isEqual(to other: SymbolConfiguration?) -> Bool { isEqual(other) }

        private func without(_ clear: (inout SymbolStyle) -> Void) -> Self {
            let copy: Self = applying(nil)
            clear(&copy.symbol)
            return copy
        }
    }
}
