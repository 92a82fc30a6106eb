import Foundation
import LayoutshotLayout

/// What a symbol configuration says. Whatever it leaves open is 17 points, regular, medium and in the tint colour.
struct SymbolStyle: Equatable {
    enum Size: Equatable {
        case points(CGFloat)
        case textStyle(UIFont.TextStyle)
    }

    enum Coloring: Equatable {
        case monochrome, multicolor
        case hierarchical(UIColor)
        case palette([UIColor])
    }

    var size: Size?
    var weight: UIImage.SymbolWeight = .unspecified
    var scale: UIImage.SymbolScale = .unspecified
    var coloring: Coloring?

    func overlaid(with other: SymbolStyle) -> SymbolStyle {
        SymbolStyle(
            size: other.size ?? size, weight: other.weight == .unspecified ? weight : other.weight,
            scale: other.scale == .unspecified ? scale : other.scale, coloring: other.coloring ?? coloring)
    }

    /// The size of the text that it stands beside, in points.
    func fontSize(for traits: Traits) -> CGFloat {
        switch size {
        case .points(let points) where points > 0 && points.isFinite: points
        case .textStyle(let style):
            UIFont.preferredFont(forTextStyle: style, compatibleWith: UITraitCollection(traits)).pointSize
        default: 17
        }
    }

    /// How much larger than medium it is. Large is from a recording of `calendar`; small has none behind it.
    var magnification: CGFloat { scale == .large ? 1.3 : scale == .small ? 0.8 : 1 }

    /// From 100 to 900, as in CSS. A symbol's lines keep their width at every scale, so a large one counts as lighter.
    var lineWeight: Int {
        let plain: Int = size == .textStyle(.headline) ? 600 : 400
        let asked: Int = weight == .unspecified ? plain : weight.rawValue * 100
        return Int(CGFloat(asked + 200) / magnification.squareRoot()) - 200
    }
}

extension UIImage.SymbolWeight {
    init(of font: UIFont) { self = Self(rawValue: (font.cssWeight + 50) / 100) ?? .regular }

    public func fontWeight() -> UIFont.Weight {
        UIFont.Weight.lightestFirst[self == .unspecified ? 3 : rawValue - 1]
    }
}

extension UIFont.Weight {
    fileprivate static let lightestFirst: [Self] = [
        .ultraLight, .thin, .light, .regular, .medium, .semibold, .bold, .heavy, .black,
    ]

    public func symbolWeight() -> UIImage.SymbolWeight {
        UIImage.SymbolWeight(rawValue: Self.lightestFirst.count { $0.rawValue <= rawValue + 0.01 }) ?? .regular
    }
}
