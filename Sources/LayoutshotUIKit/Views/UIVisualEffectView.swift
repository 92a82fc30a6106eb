import Foundation
import LayoutshotCells
import LayoutshotDisplay

open class UIVisualEffect: NSObject {
    /// Nil for an effect that adds no background.
    var material: Material? { nil }
    /// Nil when it follows the appearance.
    var isDark: Bool? { nil }
}

open class UIBlurEffect: UIVisualEffect {
    public enum Style: Int, Sendable {
        case extraLight, light, dark
        case regular = 4
        case prominent
        case systemUltraThinMaterial, systemThinMaterial, systemMaterial, systemThickMaterial, systemChromeMaterial
        case systemUltraThinMaterialLight, systemThinMaterialLight, systemMaterialLight, systemThickMaterialLight
        case systemChromeMaterialLight
        case systemUltraThinMaterialDark, systemThinMaterialDark, systemMaterialDark, systemThickMaterialDark
        case systemChromeMaterialDark
    }

    private let style: Style

    public init(style: Style) { self.style = style }
    public override convenience init() { self.init(style: .regular) }

    override var material: Material? {
        switch style {
        case .light, .regular: .ultraThin
        case .extraLight, .dark, .prominent: .regular
        default: [.ultraThin, .thin, .regular, .thick, .chrome][(style.rawValue - 6) % 5]
        }
    }

    override var isDark: Bool? {
        switch style.rawValue {
        case ...Style.dark.rawValue: style == .dark
        case ...Style.systemChromeMaterial.rawValue: nil
        default: style.rawValue >= Style.systemUltraThinMaterialDark.rawValue
        }
    }
}

/// Drawn as a thin blur, with a warning.
open class UIGlassEffect: UIVisualEffect {
    public enum Style: Int, Sendable { case regular, clear }

    open var isInteractive: Bool = false
    open var tintColor: UIColor?
    private let style: Style

    public init(style: Style = .regular) { self.style = style }

    override var material: Material? { style == .clear ? .ultraThin : .thin }
}

/// Blurs what lies behind it.
open class UIVisualEffectView: UIView {
    open var effect: UIVisualEffect?
    public let contentView: UIView = .init()

    public init(effect: UIVisualEffect?) {
        self.effect = effect
        super.init(frame: .zero)
        addContentView()
    }

    public override init(frame: CGRect) {
        super.init(frame: frame)
        addContentView()
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
        addContentView()
    }

    override func paintContent(in context: PaintingContext) throws -> [Command] {
        var commands: [Command] =
            effect?.material?.commands(in: bounds, isDark: effect?.isDark ?? traitCollection.traits.isDark) ?? []
        guard let glass = effect as? UIGlassEffect else { return commands }
        host.warnOfNoEffect("the refraction of \(debugName)'s glass", hint: "it is drawn as a thin blur")
        if let tint = glass.tintColor {
            commands.append(.fill(Path(rectangle: bounds), .solid(resolve(tint).faded(to: 0.8))))
        }
        return backing.shape(in: bounds).filled(with: nil, under: commands, clips: true)
    }

    private func addContentView() {
        contentView.frame = bounds
        contentView.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        addSubview(contentView)
    }
}
