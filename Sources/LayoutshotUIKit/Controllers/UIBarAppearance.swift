import Foundation

/// The look of a bar. Its colour and its titles' colours and fonts are drawn.
@preconcurrency @MainActor
open class UIBarAppearance: NSObject {
    open var backgroundColor: UIColor?
    open var backgroundImage: UIImage?
    open var backgroundEffect: UIBlurEffect? = .init(style: .systemChromeMaterial)
    open var shadowColor: UIColor? = .separator
    open var shadowImage: UIImage?

    public override init() {}

    open func configureWithDefaultBackground() {
        configure(color: nil, effect: UIBlurEffect(style: .systemChromeMaterial))
    }
    open func configureWithOpaqueBackground() { configure(color: .systemBackground, effect: nil) }
    open func configureWithTransparentBackground() { configure(color: nil, effect: nil) }

    /// Nil for the system's backing.
    var color: UIColor? { backgroundColor ?? (backgroundEffect == nil ? .clear : nil) }

    func take(from other: UIBarAppearance) {
        configure(color: other.backgroundColor, effect: other.backgroundEffect)
        backgroundImage = other.backgroundImage
    }

    private func configure(color: UIColor?, effect: UIBlurEffect?) {
        backgroundColor = color
        backgroundEffect = effect
        backgroundImage = nil
    }
}

open class UINavigationBarAppearance: UIBarAppearance {
    open var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
    open var largeTitleTextAttributes: [NSAttributedString.Key: Any] = [:]
    open var buttonAppearance: UIBarButtonItemAppearance = .init()
    open var doneButtonAppearance: UIBarButtonItemAppearance = .init()
    open var backButtonAppearance: UIBarButtonItemAppearance = .init()

    public convenience init(barAppearance: UIBarAppearance) {
        self.init()
        take(from: barAppearance)
        guard let other = barAppearance as? UINavigationBarAppearance else { return }
        titleTextAttributes = other.titleTextAttributes
        largeTitleTextAttributes = other.largeTitleTextAttributes
    }

    @_disfavoredOverload
    public func copy() -> UINavigationBarAppearance { UINavigationBarAppearance(barAppearance: self) }

    open func setBackIndicatorImage(_ image: UIImage?, transitionMaskImage: UIImage?) {
        if image != nil { Host.current.warnOfNoEffect("setBackIndicatorImage", hint: "a chevron is drawn") }
    }
}

open class UITabBarAppearance: UIBarAppearance {
    open var stackedLayoutAppearance: UITabBarItemAppearance = .init()
    open var inlineLayoutAppearance: UITabBarItemAppearance = .init()
    open var compactInlineLayoutAppearance: UITabBarItemAppearance = .init()
}

/// The look of a bar's items in one state. Setting any of it warns.
@preconcurrency @MainActor
open class UIBarItemStateAppearance: NSObject {
    open var titleTextAttributes: [NSAttributedString.Key: Any] = [:] { didSet { warn() } }
    open var titlePositionAdjustment: UIOffset = .zero { didSet { warn() } }
    open var iconColor: UIColor? { didSet { warn() } }
    open var badgeBackgroundColor: UIColor? { didSet { warn() } }

    private func warn() {
        Host.current.warnOfNoEffect("the appearance of a bar's items", hint: "set the bar's tintColor")
    }
}

public typealias UIBarButtonItemStateAppearance = UIBarItemStateAppearance
public typealias UITabBarItemStateAppearance = UIBarItemStateAppearance

@preconcurrency @MainActor
open class UIBarButtonItemAppearance: NSObject {
    public let normal: UIBarItemStateAppearance = .init()
    public let highlighted: UIBarItemStateAppearance = .init()
    public let disabled: UIBarItemStateAppearance = .init()

    public init(style: UIBarButtonItem.Style = .plain) {}
}

@preconcurrency @MainActor
open class UITabBarItemAppearance: NSObject {
    public let normal: UIBarItemStateAppearance = .init()
    public let selected: UIBarItemStateAppearance = .init()
    public let disabled: UIBarItemStateAppearance = .init()
}
