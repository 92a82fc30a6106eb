import Foundation

/// What a screen shows in place of content that is empty, loading or not found.
public struct UIContentUnavailableConfiguration: UIContentConfiguration, Hashable {
    public struct ImageProperties: Hashable {
        public var preferredSymbolConfiguration: UIImage.SymbolConfiguration? = .init(pointSize: 48)
        public var tintColor: UIColor? = .secondaryLabel
        public var cornerRadius: CGFloat = 0
        /// In points. A length of zero sets no limit.
        public var maximumSize: CGSize = .zero
        public var accessibilityIgnoresInvertColors: Bool = false
    }

    public struct TextProperties: Hashable {
        public var font: UIFont
        public var color: UIColor
        public var lineBreakMode: NSLineBreakMode = .byTruncatingTail
        public var numberOfLines: Int = 0
        public var adjustsFontSizeToFitWidth: Bool = false
        public var minimumScaleFactor: CGFloat = 0
        public var allowsDefaultTighteningForTruncation: Bool = false
    }

    public struct ButtonProperties: Hashable {
        public var primaryAction: UIAction?
        public var menu: UIMenu?
        public var isEnabled: Bool = true
        public var role: UIButton.Role = .normal
    }

    public var image: UIImage?
    public var imageProperties: ImageProperties = .init()
    public var text: String?
    public var attributedText: NSAttributedString?
    public var textProperties: TextProperties = .init(
        font: UIFontMetrics(forTextStyle: .title2).scaledFont(for: .boldSystemFont(ofSize: 22)), color: .label)
    public var secondaryText: String?
    public var secondaryAttributedText: NSAttributedString?
    public var secondaryTextProperties: TextProperties = .init(
        font: .preferredFont(forTextStyle: .subheadline), color: .secondaryLabel)
    public var button: UIButton.Configuration = .plain()
    public var buttonProperties: ButtonProperties = .init()
    public var secondaryButton: UIButton.Configuration = .plain()
    public var secondaryButtonProperties: ButtonProperties = .init()
    public var background: UIBackgroundConfiguration = .clear()
    public var axesPreservingSuperviewLayoutMargins: UIAxis = .both
    public var directionalLayoutMargins: NSDirectionalEdgeInsets = .init(top: 16, leading: 32, bottom: 16, trailing: 32)
    public var imageToTextPadding: CGFloat = 15
    public var textToSecondaryTextPadding: CGFloat = 3
    public var textToButtonPadding: CGFloat = 15
    public var buttonToSecondaryButtonPadding: CGFloat = 15
    /// Whether a spinner stands where there is no image.
    private(set) var isLoading: Bool = false
    private var isSearch: Bool = false

    private static let noResults: String = "No Results"

    public static func empty() -> Self { Self() }

    public static func loading() -> Self {
        var configuration = Self()
        configuration.isLoading = true
        configuration.text = "Loading…"
        configuration.textProperties = configuration.secondaryTextProperties
        configuration.imageToTextPadding = 8
        return configuration
    }

    public static func search() -> Self {
        var configuration = Self()
        configuration.isSearch = true
        configuration.image = UIImage(systemName: "magnifyingglass")
        configuration.text = noResults
        configuration.secondaryText = "Check the spelling or try a new search."
        return configuration
    }

    public func makeContentView() -> any UIView & UIContentView { UIContentUnavailableView(configuration: self) }

    /// The standard title of a search quotes what was searched for.
    public func updated(for state: any UIConfigurationState) -> Self {
        guard isSearch, text == Self.noResults,
            let words = (state as? UIContentUnavailableConfigurationState)?.searchText, !words.isEmpty
        else { return self }
        var configuration: Self = self
        configuration.text = "\(Self.noResults) for “\(words)”"
        return configuration
    }
}

/// What a controller's content-unavailable configuration depends on.
public struct UIContentUnavailableConfigurationState: UIConfigurationState, Hashable {
    public var traitCollection: UITraitCollection
    public var searchText: String?
    private var custom: [UIConfigurationStateCustomKey: AnyHashable] = [:]

    public init(traitCollection: UITraitCollection) { self.traitCollection = traitCollection }

    public subscript(key: UIConfigurationStateCustomKey) -> AnyHashable? {
        get { custom[key] }
        set { custom[key] = newValue }
    }
}
