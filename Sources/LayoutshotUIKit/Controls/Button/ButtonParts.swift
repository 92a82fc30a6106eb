import Foundation

/// What an app has set on a button for each state.
struct ButtonValues {
    var titles: StateValues<String> = .init()
    var attributedTitles: StateValues<NSAttributedString> = .init()
    var titleColors: StateValues<UIColor> = .init()
    var shadowColors: StateValues<UIColor> = .init()
    var images: StateValues<UIImage> = .init()
    var backgrounds: StateValues<UIImage> = .init()
    var symbolConfigurations: StateValues<UIImage.SymbolConfiguration> = .init()
}

/// A button's own subviews. They lie under those that the app adds.
@MainActor
final class ButtonParts {
    let title: UIButtonLabel = .init()
    let image: UIImageView = .init()
    lazy var subtitle: UIButtonLabel = .init()
    lazy var backgroundImage: UIImageView = .init()
    lazy var background: ConfiguredBackgroundView = .init()
    lazy var spinner: UIActivityIndicatorView = .init(style: .medium)
    /// Whether the button has changed since the parts were filled.
    var isStale: Bool = true
    private(set) var isFilling: Bool = false
    private var shown: [UIView] = []
    private weak var button: UIButton?

    func attach(to button: UIButton) {
        self.button = button
        title.font = .systemFont(ofSize: 18)
        title.lineBreakMode = .byTruncatingMiddle
        // Apps constrain these two before they have any content.
        show([image, title])
    }

    /// The parts, filled with what the button shows in its state.
    var current: ButtonParts {
        guard isStale, let button else { return self }
        isStale = false
        isFilling = true
        if let configuration = button.configuration {
            button.fillParts(from: configuration)
        } else {
            button.fillClassicParts()
        }
        isFilling = false
        return self
    }

    /// - Parameter views: Back to front.
    func show(_ views: [UIView]) {
        guard views != shown else { return }
        for view in shown where !views.contains(view) { view.removeFromSuperview() }
        for (index, view) in views.enumerated() where view.superview == nil { button?.insertSubview(view, at: index) }
        shown = views
    }
}

/// Tells its button when the app changes its font or lines.
final class UIButtonLabel: UILabel {
    override func invalidateIntrinsicContentSize() {
        super.invalidateIntrinsicContentSize()
        guard let button = superview as? UIButton, !button.parts.isFilling else { return }
        // As on a phone, the button then takes back the text and the colour, which are its own to set.
        button.partsDidChange()
    }
}
