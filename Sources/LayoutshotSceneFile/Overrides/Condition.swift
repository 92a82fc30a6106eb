import Foundation
import LayoutshotLayout

/// When an entry of `when` applies. Every part must hold.
struct Condition: Sendable {
    private var minWidth: CGFloat = -.infinity
    private var maxWidth: CGFloat = .infinity
    private var horizontalSizeClass: SizeClass?
    private var verticalSizeClass: SizeClass?
    private var idiom: Idiom?
    private var minTextSize: TextSize = .xSmall
    private var maxTextSize: TextSize = .ax5

    static let form: Form<Condition> = .init(
        "an override",
        [
            Key("minWidth", Read.extent, "Applies from this width of the container, inclusive.") { $0.minWidth = $1 },
            Key("maxWidth", Read.extent, "Applies up to this width of the container, inclusive.") { $0.maxWidth = $1 },
            Key("horizontalSizeClass", Read.choice(SizeClass.self), "Applies in this class.") {
                $0.horizontalSizeClass = $1
            },
            Key("verticalSizeClass", Read.choice(SizeClass.self), "Applies in this class.") {
                $0.verticalSizeClass = $1
            },
            Key("idiom", Read.idiom, "Applies on this kind of device.") { $0.idiom = $1 },
            Key("minTextSize", Read.textSize, "Applies from this text size up.") { $0.minTextSize = $1 },
            Key("maxTextSize", Read.textSize, "Applies from this text size down.") { $0.maxTextSize = $1 },
        ])

    var canHold: Bool { minWidth <= maxWidth && minTextSize <= maxTextSize }

    func holds(in environment: LayoutEnvironment) -> Bool {
        let width: CGFloat = environment.containerSize.width
        let traits: Traits = environment.traits
        return Condition(
            minWidth: width, maxWidth: width, horizontalSizeClass: traits.horizontalSizeClass,
            verticalSizeClass: traits.verticalSizeClass, idiom: traits.idiom, minTextSize: traits.textSize,
            maxTextSize: traits.textSize
        ).implies(self)
    }

    /// Whether `other` holds wherever this does.
    func implies(_ other: Condition) -> Bool {
        minWidth >= other.minWidth && maxWidth <= other.maxWidth
            && minTextSize >= other.minTextSize && maxTextSize <= other.maxTextSize
            && (other.horizontalSizeClass == nil || other.horizontalSizeClass == horizontalSizeClass)
            && (other.verticalSizeClass == nil || other.verticalSizeClass == verticalSizeClass)
            && (other.idiom == nil || other.idiom == idiom)
    }
}
