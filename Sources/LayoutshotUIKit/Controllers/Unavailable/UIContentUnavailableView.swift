import Foundation

/// Shows a `UIContentUnavailableConfiguration` as a column in the middle of its margins.
open class UIContentUnavailableView: UIView, UIContentView {
    private let background: ConfiguredBackgroundView = .init()
    private var content: UIContentUnavailableConfiguration

    /// The column never scrolls here.
    open var isScrollEnabled: Bool = false

    open var configuration: any UIContentConfiguration {
        get { content }
        set {
            guard let supported = newValue as? UIContentUnavailableConfiguration else {
                return host.warnOfNoEffect(
                    "a \(type(of: newValue)) on \(debugName)", hint: "give it a UIContentUnavailableConfiguration")
            }
            content = supported
            rebuild()
        }
    }

    public init(configuration: UIContentUnavailableConfiguration) {
        content = configuration
        super.init(frame: .zero)
        rebuild()
    }

    public required init?(coder: NSCoder) {
        content = .empty()
        super.init(coder: coder)
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        background.place(in: bounds)
    }

    private func rebuild() {
        for view in subviews where view is Column { view.removeFromSuperview() }
        background.configuration = content.background
        insertSubview(background, at: 0)
        directionalLayoutMargins = content.directionalLayoutMargins
        preservesSuperviewLayoutMargins = !content.axesPreservingSuperviewLayoutMargins.isEmpty
        let column = Column()
        column.axis = .vertical
        column.alignment = .center
        column.translatesAutoresizingMaskIntoConstraints = false
        column.append(picture(), after: 0)
        column.append(
            label(content.text, content.attributedText, content.textProperties), after: content.imageToTextPadding)
        column.append(
            label(content.secondaryText, content.secondaryAttributedText, content.secondaryTextProperties),
            after: column.arrangedSubviews.last is UILabel
                ? content.textToSecondaryTextPadding : content.imageToTextPadding)
        column.append(button(content.button, content.buttonProperties), after: content.textToButtonPadding)
        column.append(
            button(content.secondaryButton, content.secondaryButtonProperties),
            after: column.arrangedSubviews.last is UIButton
                ? content.buttonToSecondaryButtonPadding : content.textToButtonPadding)
        addSubview(column)
        // Under the texts' compression resistance, so that it sizes the view only where nothing else does.
        let top: NSLayoutConstraint = column.topAnchor.constraint(greaterThanOrEqualTo: layoutMarginsGuide.topAnchor)
        top.priority = UILayoutPriority(749)
        NSLayoutConstraint.activate([
            column.leadingAnchor.constraint(equalTo: layoutMarginsGuide.leadingAnchor),
            column.trailingAnchor.constraint(equalTo: layoutMarginsGuide.trailingAnchor),
            column.centerYAnchor.constraint(equalTo: layoutMarginsGuide.centerYAnchor), top,
        ])
    }

    private func picture() -> UIView? {
        guard let image = content.image else {
            guard content.isLoading else { return nil }
            let spinner = UIActivityIndicatorView(style: .large)
            spinner.startAnimating()
            return spinner
        }
        let properties: UIContentUnavailableConfiguration.ImageProperties = content.imageProperties
        let view = UIImageView(image: image)
        view.contentMode = .scaleAspectFit
        view.preferredSymbolConfiguration = properties.preferredSymbolConfiguration
        view.tintColor = properties.tintColor
        view.layer.cornerRadius = properties.cornerRadius
        view.clipsToBounds = properties.cornerRadius > 0
        let size: CGSize = view.intrinsicContentSize
        let limit: CGSize = properties.maximumSize
        let scale: CGFloat = min(
            limit.width > 0 ? limit.width / size.width : 1, limit.height > 0 ? limit.height / size.height : 1)
        if scale > 0, scale < 1 {
            view.widthAnchor.constraint(lessThanOrEqualToConstant: size.width * scale).isActive = true
            view.heightAnchor.constraint(lessThanOrEqualToConstant: size.height * scale).isActive = true
        }
        return view
    }

    private func label(
        _ text: String?, _ attributed: NSAttributedString?,
        _ properties: UIContentUnavailableConfiguration.TextProperties
    ) -> UILabel? {
        guard (attributed?.string ?? text)?.isEmpty == false else { return nil }
        let label = UILabel()
        label.font = properties.font
        label.textColor = properties.color
        label.textAlignment = .center
        label.lineBreakMode = properties.lineBreakMode
        label.numberOfLines = properties.numberOfLines
        label.adjustsFontSizeToFitWidth = properties.adjustsFontSizeToFitWidth
        label.minimumScaleFactor = properties.minimumScaleFactor
        label.allowsDefaultTighteningForTruncation = properties.allowsDefaultTighteningForTruncation
        if let attributed { label.attributedText = attributed } else { label.text = text }
        return label
    }

    private func button(
        _ look: UIButton.Configuration, _ properties: UIContentUnavailableConfiguration.ButtonProperties
    ) -> UIButton? {
        let title: String = look.title ?? properties.primaryAction?.title ?? ""
        guard !title.isEmpty || look.image != nil || properties.primaryAction?.image != nil else { return nil }
        let button = UIButton(configuration: look, primaryAction: properties.primaryAction)
        button.menu = properties.menu
        button.isEnabled = properties.isEnabled
        button.role = properties.role
        return button
    }
}

private final class Column: UIStackView {
    /// Adds a part, if there is one, `gap` points below the last.
    func append(_ part: UIView?, after gap: CGFloat) {
        guard let part else { return }
        if let last = arrangedSubviews.last { setCustomSpacing(gap, after: last) }
        addArrangedSubview(part)
    }
}
