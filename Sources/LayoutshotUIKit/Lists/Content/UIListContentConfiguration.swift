import Foundation
import LayoutshotLayout
import LayoutshotScene

/// The standard content of a list's row, header or footer: an image, a text and a secondary text.
public struct UIListContentConfiguration: UIContentConfiguration, Hashable {
    enum Style: Hashable {
        case cell, subtitleCell, valueCell, header, prominentHeader, extraProminentHeader, footer

        var isRow: Bool { self == .cell || self == .subtitleCell || self == .valueCell }
    }

    public var image: UIImage?
    public var imageProperties: ImageProperties = .init()
    public var text: String? { didSet { if text != nil { attributedText = nil } } }
    public var attributedText: NSAttributedString? { didSet { if attributedText != nil { text = nil } } }
    public var textProperties: TextProperties
    public var secondaryText: String? { didSet { if secondaryText != nil { secondaryAttributedText = nil } } }
    public var secondaryAttributedText: NSAttributedString? {
        didSet { if secondaryAttributedText != nil { secondaryText = nil } }
    }
    public var secondaryTextProperties: TextProperties
    public var axesPreservingSuperviewLayoutMargins: UIAxis = .horizontal
    public var directionalLayoutMargins: NSDirectionalEdgeInsets
    public var prefersSideBySideTextAndSecondaryText: Bool
    public var imageToTextPadding: CGFloat = 16
    public var textToSecondaryTextHorizontalPadding: CGFloat = 8
    public var textToSecondaryTextVerticalPadding: CGFloat
    public var alpha: CGFloat = 1

    let style: Style
    /// Nil to follow the list that it is used in.
    private let appearance: UICollectionLayoutListConfiguration.Appearance?
    /// What its default values were chosen for.
    private var state: StandardState

    init(
        _ style: Style, in appearance: UICollectionLayoutListConfiguration.Appearance? = nil,
        state: StandardState = StandardState()
    ) {
        self.style = style
        self.appearance = appearance
        self.state = state
        let list: ListMetrics = .current(appearance ?? state.listAppearance)
        let part: ListMetrics.Part = list.part(for: style)
        // The trailing margin grows to the cell's own, unless an accessory lies there.
        directionalLayoutMargins = NSDirectionalEdgeInsets(top: part.top, leading: 16, bottom: part.bottom, trailing: 8)
        prefersSideBySideTextAndSecondaryText = style == .valueCell || style != .footer && !style.isRow
        textToSecondaryTextVerticalPadding = list.subtitleGap
        (textProperties, secondaryTextProperties) = Self.defaultTextProperties(for: style, in: list)
        guard state.isDisabled else { return }
        textProperties.color = .tertiaryLabel
        secondaryTextProperties.color = .tertiaryLabel
        imageProperties.tintColor = .tertiaryLabel
    }

    public static func cell() -> Self { Self(.cell) }
    public static func subtitleCell() -> Self { Self(.subtitleCell) }
    public static func valueCell() -> Self { Self(.valueCell) }
    public static func header() -> Self { Self(.header) }
    public static func footer() -> Self { Self(.footer) }
    public static func plainHeader() -> Self { Self(.header, in: .plain) }
    public static func plainFooter() -> Self { Self(.footer, in: .plain) }
    public static func groupedHeader() -> Self { Self(.header, in: .grouped) }
    public static func groupedFooter() -> Self { Self(.footer, in: .grouped) }
    public static func prominentInsetGroupedHeader() -> Self { Self(.prominentHeader, in: .insetGrouped) }
    public static func extraProminentInsetGroupedHeader() -> Self { Self(.extraProminentHeader, in: .insetGrouped) }
    public static func sidebarCell() -> Self { Self(.cell, in: .sidebar) }
    public static func sidebarSubtitleCell() -> Self { Self(.subtitleCell, in: .sidebar) }
    public static func accompaniedSidebarCell() -> Self { sidebarCell() }
    public static func accompaniedSidebarSubtitleCell() -> Self { sidebarSubtitleCell() }
    public static func sidebarHeader() -> Self { Self(.header, in: .sidebar) }

    var list: ListMetrics { .current(appearance ?? state.listAppearance) }

    @preconcurrency @MainActor
    public func makeContentView() -> any UIView & UIContentView { UIListContentView(configuration: self) }

    /// A copy with the default values of `state`. A value that the app has changed stays.
    public func updated(for state: any UIConfigurationState) -> Self {
        var next = StandardState(state)
        next.isMarked = false
        guard next != self.state else { return self }
        let old = Self(style, in: appearance, state: self.state)
        let new = Self(style, in: appearance, state: next)
        var result: Self = self
        result.state = next
        func follow<Value: Equatable>(_ property: WritableKeyPath<Self, Value>) {
            if self[keyPath: property] == old[keyPath: property] { result[keyPath: property] = new[keyPath: property] }
        }
        let texts: [WritableKeyPath<Self, TextProperties>] = [\.textProperties, \.secondaryTextProperties]
        for text in texts {
            follow(text.appending(path: \.font))
            follow(text.appending(path: \.color))
            follow(text.appending(path: \.transform))
        }
        follow(\.imageProperties.tintColor)
        follow(\.directionalLayoutMargins)
        return result
    }

    private static func defaultTextProperties(for style: Style, in list: ListMetrics)
        -> (text: TextProperties, secondary: TextProperties)
    {
        switch style {
        case .cell, .subtitleCell:
            let color: Color = list.isRecent || list.appearance.isSidebar ? .secondaryLabel : .label
            return (TextProperties(.body, color: .label), TextProperties(.subheadline, color: color))
        case .valueCell:
            return (TextProperties(.body, color: .label), TextProperties(.body, color: .secondaryLabel))
        case .header:
            var text = TextProperties(list.headerText)
            if !list.isRecent, list.appearance.isGrouped { text.transform = .uppercase }
            return (text, TextProperties(list.footerText))
        case .prominentHeader:
            return (TextProperties(.headline, color: .label), TextProperties(.subheadline, color: .secondaryLabel))
        case .extraProminentHeader:
            return (
                TextProperties(.title3, weight: .bold, color: .label),
                TextProperties(.subheadline, color: .secondaryLabel)
            )
        case .footer:
            return (TextProperties(list.footerText), TextProperties(list.footerText))
        }
    }
}

extension ListMetrics {
    /// On the scene's device; those of a plain list for nil.
    static func current(_ appearance: UICollectionLayoutListConfiguration.Appearance?) -> ListMetrics {
        let variant: SceneLayout.Variant = Host.current.variant
        return ListMetrics((appearance ?? .plain).lowered, container: variant.container, traits: variant.traits)
    }

    func part(for style: UIListContentConfiguration.Style) -> Part {
        style.isRow ? row : style == .footer ? footer : header
    }
}
