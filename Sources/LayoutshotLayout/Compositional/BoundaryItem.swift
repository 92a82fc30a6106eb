import Foundation

/// A header, footer or side view of a section or of the whole layout.
public struct BoundaryItem: Hashable, Sendable {
    /// The edge or corner that it keeps to. It is centred on an axis that is not named.
    public enum Alignment: String, CaseIterable, Hashable, Sendable {
        case none, top, topLeading, leading, bottomLeading, bottom, bottomTrailing, trailing, topTrailing

        var edges: RectEdges {
            switch self {
            case .none: []
            case .top: .top
            case .topLeading: [.top, .leading]
            case .leading: .leading
            case .bottomLeading: [.bottom, .leading]
            case .bottom: .bottom
            case .bottomTrailing: [.bottom, .trailing]
            case .trailing: .trailing
            case .topTrailing: [.top, .trailing]
            }
        }
    }

    /// Its kind, which must be the only one of that name in the section.
    public var elementKind: String
    /// Across the scroll axis a fraction refers to the section, and along it to the view.
    public var width: LayoutDimension
    /// A fraction refers to the same as the width's.
    public var height: LayoutDimension
    /// The edge or corner that it keeps to. Items on one edge overlap; they do not stack.
    public var alignment: Alignment
    /// Added to its position, in points.
    public var absoluteOffset: CGPoint
    /// Whether it lies outside the cells along the scroll axis and makes the section grow, or over them.
    public var extendsBoundary: Bool
    /// Whether it stays in view for as long as its section does.
    public var pinToVisibleBounds: Bool
    /// Whether the first header grows as the content is pulled past its start. In UIKit that takes a layout subclass.
    public var stretches: Bool = false
    /// Shrinks the frame after placement. It is ignored along an estimated axis.
    public var contentInsets: Insets
    /// Higher is nearer the viewer.
    public var zIndex: Int
    /// The template that draws it; nil for the one named as its kind.
    public var template: String?
    /// What it answers for an estimated width, in place of measuring its template.
    public var preferredWidth: CGFloat?
    /// What it answers for an estimated height, in place of measuring its template.
    public var preferredHeight: CGFloat?

    package var span: SourceSpan?
    /// A list's headers and footers are never lower than their estimate.
    var list: ListDetails?

    /// Creates a boundary item.
    public init(
        _ elementKind: String, width: LayoutDimension = .fractionalWidth(1),
        height: LayoutDimension = .fractionalHeight(1), alignment: Alignment, absoluteOffset: CGPoint = .zero,
        extendsBoundary: Bool = true, pinToVisibleBounds: Bool = false, contentInsets: Insets = .zero, zIndex: Int = 1,
        template: String? = nil
    ) {
        self.elementKind = elementKind
        self.width = width
        self.height = height
        self.alignment = alignment
        self.absoluteOffset = absoluteOffset
        self.extendsBoundary = extendsBoundary
        self.pinToVisibleBounds = pinToVisibleBounds
        self.contentInsets = contentInsets
        self.zIndex = zIndex
        self.template = template
    }

    /// A full-width item of kind `header` above the section.
    public static func header(height: LayoutDimension, pinned: Bool = false) -> BoundaryItem {
        BoundaryItem("header", height: height, alignment: .top, pinToVisibleBounds: pinned)
    }

    /// A full-width item of kind `footer` below the section.
    public static func footer(height: LayoutDimension, pinned: Bool = false) -> BoundaryItem {
        BoundaryItem("footer", height: height, alignment: .bottom, pinToVisibleBounds: pinned)
    }
}
