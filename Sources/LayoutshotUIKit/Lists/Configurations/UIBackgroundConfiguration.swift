import Foundation
import LayoutshotLayout
import LayoutshotScene

/// Describes the background of a cell, a header or a button.
public struct UIBackgroundConfiguration: Hashable {
    private enum Style: Hashable {
        case clear
        /// With nil, the appearance of the list that it is used in.
        case row(UICollectionLayoutListConfiguration.Appearance?)
        case headerOrFooter(UICollectionLayoutListConfiguration.Appearance?)
    }

    public var customView: UIView?
    public var cornerRadius: CGFloat = 0
    public var backgroundInsets: NSDirectionalEdgeInsets = .zero
    public var edgesAddingLayoutMarginsToBackgroundInsets: NSDirectionalRectEdge = []
    /// With nil, the view's tint colour.
    public var backgroundColor: UIColor? = .clear
    public var backgroundColorTransformer: UIConfigurationColorTransformer?
    public var visualEffect: UIVisualEffect?
    public var image: UIImage?
    public var imageContentMode: UIView.ContentMode = .scaleToFill
    /// With nil, the view's tint colour.
    public var strokeColor: UIColor?
    public var strokeColorTransformer: UIConfigurationColorTransformer?
    public var strokeWidth: CGFloat = 0
    public var strokeOutset: CGFloat = 0
    public var shadowProperties: UIShadowProperties = .init()

    private let style: Style
    /// What its default values were chosen for.
    private var state: StandardState

    private init(_ style: Style, state: StandardState = StandardState()) {
        self.style = style
        self.state = state
        switch style {
        case .clear:
            break
        case .row(let appearance):
            let list: ListMetrics = .current(appearance ?? state.listAppearance)
            backgroundColor = UIColor(lowered: state.isMarked ? ListMetrics.selectionColor : list.appearance.rowColor)
            cornerRadius = list.appearance.isSidebar ? list.cornerRadius : 0
        case .headerOrFooter(let appearance):
            // Those of a plain list pin, and must hide the rows that pass under them.
            let list: ListStyle = (appearance ?? state.listAppearance ?? .plain).lowered
            backgroundColor = list.isPlain ? UIColor(lowered: list.ground) : .clear
        }
    }

    public static func clear() -> Self { Self(.clear) }
    public static func listCell() -> Self { Self(.row(nil)) }
    public static func listHeader() -> Self { Self(.headerOrFooter(nil)) }
    public static func listFooter() -> Self { Self(.headerOrFooter(nil)) }
    public static func listPlainCell() -> Self { Self(.row(.plain)) }
    public static func listPlainHeaderFooter() -> Self { Self(.headerOrFooter(.plain)) }
    public static func listGroupedCell() -> Self { Self(.row(.grouped)) }
    public static func listGroupedHeaderFooter() -> Self { Self(.headerOrFooter(.grouped)) }
    public static func listSidebarCell() -> Self { Self(.row(.sidebar)) }
    public static func listSidebarHeader() -> Self { Self(.headerOrFooter(.sidebar)) }
    public static func listAccompaniedSidebarCell() -> Self { Self(.row(.sidebar)) }

    /// Whether it is what a list cell starts with.
    var isStandardListBackground: Bool {
        (style == .row(nil) || style == .headerOrFooter(nil)) && self == Self(style, state: state)
    }

    /// A copy with the default values of `state`. A value that the app has changed stays.
    public func updated(for state: any UIConfigurationState) -> Self {
        let old = Self(style, state: self.state)
        let new = Self(style, state: StandardState(state))
        var result: Self = self
        result.state = new.state
        if backgroundColor == old.backgroundColor { result.backgroundColor = new.backgroundColor }
        if cornerRadius == old.cornerRadius { result.cornerRadius = new.cornerRadius }
        return result
    }

    public func resolvedBackgroundColor(for tintColor: UIColor) -> UIColor {
        (backgroundColor ?? tintColor).transformed(by: backgroundColorTransformer)
    }

    public func resolvedStrokeColor(for tintColor: UIColor) -> UIColor {
        (strokeColor ?? tintColor).transformed(by: strokeColorTransformer)
    }
}

/// The shadow of a background.
public struct UIShadowProperties: Hashable {
    public var color: UIColor = .black
    public var opacity: CGFloat = 0
    public var radius: CGFloat = 0
    public var offset: CGSize = .zero
    public var path: UIBezierPath?
}
