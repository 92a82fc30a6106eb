import Foundation

extension UIButton {
    /// A button's content and look.
    public struct Configuration: Hashable {
        public enum Size: Hashable, Sendable { case medium, small, mini, large }
        public enum CornerStyle: Hashable, Sendable { case fixed, dynamic, small, medium, large, capsule }
        public enum TitleAlignment: Hashable, Sendable { case automatic, leading, center, trailing }
        public enum MacIdiomStyle: Hashable, Sendable { case automatic, bordered, borderless, borderlessTinted }
        public enum Indicator: Hashable, Sendable { case automatic, none, popup }

        enum Style: Hashable { case plain, gray, tinted, filled, glass }

        /// What `background` holds until an app changes it. The colour is known by its identity.
        static let styleColor: UIColor = .init(white: 0, alpha: 0)
        static let styleRadius: CGFloat = 5.95

        let style: Style
        private var ownInsets: NSDirectionalEdgeInsets?

        public var background: UIBackgroundConfiguration = .clear()
        public var cornerStyle: CornerStyle = .dynamic
        public var buttonSize: Size = .medium
        public var macIdiomStyle: MacIdiomStyle = .automatic
        public var baseForegroundColor: UIColor?
        public var baseBackgroundColor: UIColor?
        public var image: UIImage?
        public var imageColorTransformer: UIConfigurationColorTransformer?
        public var preferredSymbolConfigurationForImage: UIImage.SymbolConfiguration?
        public var imagePlacement: NSDirectionalRectEdge = .leading
        public var imagePadding: CGFloat = 0
        public var imageReservation: CGFloat = 0
        public var showsActivityIndicator: Bool = false
        public var activityIndicatorColorTransformer: UIConfigurationColorTransformer?
        public var attributedTitle: AttributedString?
        public var attributedSubtitle: AttributedString?
        public var titleTextAttributesTransformer: UIConfigurationTextAttributesTransformer?
        public var subtitleTextAttributesTransformer: UIConfigurationTextAttributesTransformer?
        public var titleLineBreakMode: NSLineBreakMode = .byWordWrapping
        public var subtitleLineBreakMode: NSLineBreakMode = .byWordWrapping
        public var titlePadding: CGFloat = 1
        public var titleAlignment: TitleAlignment = .automatic
        public var indicator: Indicator = .automatic
        public var indicatorColorTransformer: UIConfigurationColorTransformer?
        public var automaticallyUpdateForSelection: Bool = true

        private init(_ style: Style) {
            self.style = style
            background.backgroundColor = Self.styleColor
            background.cornerRadius = Self.styleRadius
        }

        public static func plain() -> Self { Self(.plain) }
        public static func gray() -> Self { Self(.gray) }
        public static func tinted() -> Self { Self(.tinted) }
        public static func filled() -> Self { Self(.filled) }
        public static func borderless() -> Self { Self(.plain) }
        public static func bordered() -> Self { Self(.gray) }
        public static func borderedTinted() -> Self { Self(.tinted) }
        public static func borderedProminent() -> Self { Self(.filled) }
        public static func glass() -> Self { Self(.glass) }
        public static func clearGlass() -> Self { Self(.glass) }
        public static func prominentGlass() -> Self { Self(.filled) }
        public static func prominentClearGlass() -> Self { Self(.filled) }

        public var title: String? {
            get { attributedTitle.map { String($0.characters) } }
            set { attributedTitle = Self.text(newValue, styledAs: attributedTitle) }
        }

        public var subtitle: String? {
            get { attributedSubtitle.map { String($0.characters) } }
            set { attributedSubtitle = Self.text(newValue, styledAs: attributedSubtitle) }
        }

        /// Until it is set, it follows `buttonSize`.
        public var contentInsets: NSDirectionalEdgeInsets {
            get {
                let (down, across): (CGFloat, CGFloat) = buttonSize == .large ? (15, 20) : isSmall ? (5, 10) : (7, 12)
                return ownInsets ?? NSDirectionalEdgeInsets(top: down, leading: across, bottom: down, trailing: across)
            }
            set { ownInsets = newValue }
        }

        public mutating func setDefaultContentInsets() { ownInsets = nil }

        /// The same configuration: the button applies its state when it draws.
        public func updated(for button: UIButton) -> Self { self }

        var isSmall: Bool { buttonSize == .small || buttonSize == .mini }

        private static func text(_ string: String?, styledAs old: AttributedString?) -> AttributedString? {
            string.map { AttributedString($0, attributes: old?.runs.first?.attributes ?? AttributeContainer()) }
        }
    }
}

/// Changes the attributes of a configured title. Two are equal only when one is a copy of the other.
public struct UIConfigurationTextAttributesTransformer: Hashable {
    public let transform: (AttributeContainer) -> AttributeContainer
    private let identity: NSObject = .init()

    public init(_ transform: @escaping (AttributeContainer) -> AttributeContainer) { self.transform = transform }

    public func callAsFunction(_ input: AttributeContainer) -> AttributeContainer { transform(input) }

    public static func == (left: Self, right: Self) -> Bool { left.identity === right.identity }
    public func hash(into hasher: inout Hasher) { hasher.combine(identity) }
}
