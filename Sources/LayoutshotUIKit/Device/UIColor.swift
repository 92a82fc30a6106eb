import Foundation
import LayoutshotCells
import LayoutshotDisplay
import LayoutshotLayout

/// What `#colorLiteral` makes.
public typealias _ColorLiteralType = UIColor

/// A colour, which may depend on the traits and the tint of the view that shows it.
open class UIColor: NSObject, _ExpressibleByColorLiteral, @unchecked Sendable {
    /// Its value, when that is the same under all traits.
    let fixed: RGBA?
    private let provider: ((UITraitCollection) -> Color)?

    init(provider: @escaping (UITraitCollection) -> Color) {
        self.provider = provider
        fixed = nil
    }

    init(_ value: RGBA) {
        func clamp(_ part: Double) -> Double { part > 0 ? min(part, 1) : 0 }
        fixed = RGBA(
            red: clamp(value.red), green: clamp(value.green), blue: clamp(value.blue), alpha: clamp(value.alpha))
        provider = nil
    }

    convenience init(lowered color: Color) { self.init(provider: { _ in color }) }

    public override convenience init() { self.init(RGBA.clear) }
    public convenience init(cgColor: CGColor) { self.init(cgColor.value) }

    public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(RGBA(red: red, green: green, blue: blue, alpha: alpha))
    }

    public required convenience init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
        self.init(red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(alpha))
    }

    /// Pictures are sRGB, so a colour beyond it is clipped.
    public convenience init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(RGBA(displayP3: RGBA(red: red, green: green, blue: blue, alpha: alpha)))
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
        self.init(provider: { dynamicProvider($0).color(in: $0) })
    }

    open var cgColor: CGColor { CGColor(currentValue) }

    open func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
        mapped { RGBA(red: $0.red, green: $0.green, blue: $0.blue, alpha: alpha) }
    }

    open func resolvedColor(with traitCollection: UITraitCollection) -> UIColor { UIColor(value(in: traitCollection)) }

    /// Colours are equal when they look the same in both appearances.
    open override func isEqual(_ object: Any?) -> Bool {
        guard let other = object as? UIColor, followsTint == other.followsTint else { return false }
        return self === other || Self.appearances.allSatisfy { value(in: $0) == other.value(in: $0) }
    }

    open override var hash: Int { value(in: Self.appearances[0]).hashValue }

    /// The colour for the engine, on the current device.
    var lowered: Color { color(in: .current) }
    var currentValue: RGBA { fixed ?? value(in: .current) }
    var followsTint: Bool { self === Self.tintColor }

    /// The grey that a dimmed tint becomes.
    var dimmed: UIColor {
        mapped { RGBA(red: $0.luminance, green: $0.luminance, blue: $0.luminance, alpha: $0.alpha * 0.8) }
    }

    func color(in traits: UITraitCollection) -> Color {
        guard let fixed else { return provider?(traits) ?? .clear }
        return Color(red: fixed.red, green: fixed.green, blue: fixed.blue, alpha: fixed.alpha)
    }

    func value(in traits: UITraitCollection) -> RGBA {
        fixed ?? (try? traits.theme.resolve(color(in: traits))) ?? .clear
    }

    private static let appearances: [UITraitCollection] = [false, true].map { UITraitCollection(Traits(isDark: $0)) }

    private func mapped(_ change: @escaping (RGBA) -> RGBA) -> UIColor {
        if let fixed { return UIColor(change(fixed)) }
        return UIColor(dynamicProvider: { UIColor(change(self.value(in: $0))) })
    }
}
