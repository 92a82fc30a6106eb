import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene

/// What `#colorLiteral` makes.
public typealias _ColorLiteralType = UIColor

/// A colour. It is drawn as the background of a list or of the collection view.
open class UIColor: NSObject, _ExpressibleByColorLiteral, @unchecked Sendable {
    private let provider: (Traits) -> Color

    init(provider: @escaping (Traits) -> Color) { self.provider = provider }

    convenience init(lowered color: Color) { self.init(provider: { _ in color }) }

    public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        let parts: [Double] = [red, green, blue, alpha].map { $0 > 0 ? Double(min($0, 1)) : 0 }
        self.init(lowered: Color(red: parts[0], green: parts[1], blue: parts[2], alpha: parts[3]))
    }

    public required convenience init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
        self.init(red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(alpha))
    }

    /// The components are taken as sRGB, with a warning.
    public convenience init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        Host.current.warnOfNoEffect("the Display P3 colour space", hint: "the components are taken as sRGB")
        self.init(red: red, green: green, blue: blue, alpha: alpha)
    }

    public convenience init(white: CGFloat, alpha: CGFloat) {
        self.init(red: white, green: white, blue: white, alpha: alpha)
    }

    public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
        func channel(_ sector: CGFloat) -> CGFloat {
            let turn: CGFloat = (sector + hue * 6).truncatingRemainder(dividingBy: 6)
            let depth: CGFloat = max(0, min(turn, 4 - turn, 1))
            return brightness * (1 - saturation * depth)
        }
        self.init(red: channel(5), green: channel(3), blue: channel(1), alpha: alpha)
    }

    public convenience init(dynamicProvider: @escaping (UITraitCollection) -> UIColor) {
        self.init(provider: { dynamicProvider(UITraitCollection($0)).provider($0) })
    }

    /// Asset catalogues are not read, so this is grey, with a warning.
    public convenience init?(named name: String) {
        Host.current.warnOfNoEffect("UIColor(named: \"\(name)\")", hint: "asset catalogues are not read, so it is grey")
        self.init(lowered: .systemGray)
    }

    public var cgColor: CGColor {
        let value: RGBA = value(in: Host.current.variant.traits)
        return CGColor(red: value.red, green: value.green, blue: value.blue, alpha: value.alpha)
    }

    public func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
        UIColor(provider: { traits in
            let value: RGBA = self.value(in: traits)
            return UIColor(red: value.red, green: value.green, blue: value.blue, alpha: alpha).provider(traits)
        })
    }

    public func resolvedColor(with traitCollection: UITraitCollection) -> UIColor {
        let value: RGBA = value(in: traitCollection.traits)
        return UIColor(red: value.red, green: value.green, blue: value.blue, alpha: value.alpha)
    }

    open override func isEqual(_ object: Any?) -> Bool { (object as? UIColor)?.lowered == lowered }
    open override var hash: Int { lowered.hashValue }

    var lowered: Color { provider(Host.current.variant.traits) }

    private func value(in traits: Traits) -> RGBA {
        let theme = Theme(
            appearance: traits.isDark ? .dark : .light, os: traits.systemVersion < 26 ? .v18 : .v26)
        return (try? theme.resolve(provider(traits))) ?? RGBA(red: 0, green: 0, blue: 0, alpha: 0)
    }
}

#if !canImport(Darwin)
    /// A colour for a layer.
    public struct CGColor: Hashable, Sendable {
        public let components: [CGFloat]?

        public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
            components = [red, green, blue, alpha]
        }
    }
#endif
