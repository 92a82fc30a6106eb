import Foundation

/// An item or group whose numbers are checked and whose defaults are filled in.
final class GroupNode {
    enum Kind {
        case cell
        case line(Line)
        case generated(any GroupGenerator, count: Int?, isCustom: Bool)
    }

    struct Line {
        enum Fill {
            case cycling
            case dividing(GroupCount)
            case repeating(GroupCount)
        }

        let axis: Axis
        let fill: Fill
        let spacing: Spacing
        let children: [GroupNode]
    }

    let width: LayoutDimension
    let height: LayoutDimension
    /// None along an estimated axis.
    let insets: Insets
    let edgeSpacing: EdgeSpacing
    /// Each with its index among the section's parts.
    let badges: [(item: SupplementaryItem, part: Int)]
    let kind: Kind
    let span: SourceSpan?
    /// A custom group's frames, whose provider runs once for each size.
    var customFrames: (size: CGSize, group: GeneratedGroup)?

    init(
        width: LayoutDimension, height: LayoutDimension, insets: Insets, edgeSpacing: EdgeSpacing,
        badges: [(item: SupplementaryItem, part: Int)], kind: Kind, span: SourceSpan?
    ) {
        self.width = width
        self.height = height
        self.insets = insets
        self.edgeSpacing = edgeSpacing
        self.badges = badges
        self.kind = kind
        self.span = span
    }

    subscript(axis: Axis) -> LayoutDimension { axis == .horizontal ? width : height }

    /// Its size inside a parent of size `reference`, before anything is measured.
    func size(in reference: CGSize, grid: PixelGrid) -> CGSize {
        CGSize(width: width.length(in: reference, grid: grid), height: height.length(in: reference, grid: grid))
    }
}
