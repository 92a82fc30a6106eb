import Foundation

/// The collection view that a layout fills. Lengths are points, in the layout's own left-to-right coordinates.
public struct Container: Hashable, Sendable {
    /// The view's bounds.
    public var size: CGSize
    /// What the notch, the home indicator and bars cover.
    public var safeArea: Insets
    /// The scroll view's `contentInset`.
    public var contentInset: Insets
    /// Margins inside the safe area.
    public var layoutMargins: Insets
    /// The widest that a column of text should be.
    public var readableWidth: CGFloat

    /// The part of the top safe area that scrolls away, as a large title does.
    package var collapsingTopInset: CGFloat = 0
    /// How far above its usual start the content of a built-in vertical layout begins, to lie under the top bars.
    package var topUnderlap: CGFloat = 0

    /// Creates a container. The default margins are 16 at the sides, or 20 from a width of 414, and 8 elsewhere.
    public init(
        size: CGSize, safeArea: Insets = .zero, contentInset: Insets = .zero, layoutMargins: Insets? = nil,
        readableWidth: CGFloat = 672
    ) {
        self.size = size
        self.safeArea = safeArea
        self.contentInset = contentInset
        self.layoutMargins = layoutMargins ?? Self.systemMargins(width: size.width, systemVersion: 26)
        self.readableWidth = readableWidth
    }

    /// The margins that UIKit gives a view controller's view.
    package static func systemMargins(width: CGFloat, systemVersion: Int) -> Insets {
        let narrowestWide: CGFloat = systemVersion >= 26 ? 414 : 390
        return Insets(horizontal: width < narrowestWide ? 16 : 20, vertical: 8)
    }

    /// UIKit's `adjustedContentInset` in a navigation controller: the content inset, the safe area above and below,
    /// and the safe area at the sides if the content scrolls sideways.
    public func adjustedContentInset(scrolling axis: Axis) -> Insets {
        contentInset + (axis == .horizontal ? safeArea : safeArea.only(.vertical))
    }

    /// How far `reference` lies inside the view's bounds.
    package func insets(to reference: ContentInsetsReference) -> Insets {
        switch reference {
        case .none: return .zero
        case .automatic, .safeArea: return safeArea
        case .layoutMargins: return safeArea + layoutMargins
        case .readableContent:
            let margins: Insets = safeArea + layoutMargins
            let spare: CGFloat = max(0, size.width - margins.sum(.horizontal) - readableWidth)
            return margins + Insets(horizontal: spare / 2, vertical: 0)
        }
    }
}

/// The boundary that a section's insets are measured from, across the scroll axis.
public enum ContentInsetsReference: String, CaseIterable, Hashable, Sendable {
    /// For a section, the layout's reference; for a layout, the safe area.
    case automatic
    /// The view's edges.
    case none
    case safeArea, layoutMargins, readableContent
}
