import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// A list's own separator or background.
///
/// The layout gives every separator the standard frame. Where its line really starts is known only once its row has
/// been laid out, so that is found when it is painted.
final class ListDecorationView: UICollectionReusableView {
    override func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {
        backgroundColor = applied?.element.role == .separator ? nil : listDetails.map { UIColor(lowered: $0.ground) }
    }

    override func paintContent(in context: PaintingContext) throws -> [Command] {
        try lines().map { .fill(Path(rectangle: $0.frame), .solid(context.color($0.color, for: self))) }
    }

    /// What a separator draws, in its own coordinates.
    func lines() throws -> [(frame: CGRect, color: UIColor)] {
        guard let element = applied?.element, element.role == .separator, let list = element.list,
            let view = superview as? UICollectionView
        else { return [] }
        let path: IndexPath = element.id.indexPath
        let standard: Insets = list.metrics.separatorInsets
        let row: (insets: Insets, height: CGFloat) = try self.row(at: path, in: view) ?? (standard, bounds.height)
        let isLast: Bool = path.item == view.numberOfItems(inSection: path.section) - 1
        let rules = list.separatorRules?.value as? ListSeparatorRules
        let lines: [ListSeparatorRules.Line] =
            rules?.lines(ofRowAt: path, isLast: isLast, in: list.appearance) ?? [ListSeparatorRules.Line()]
        return lines.map { line in
            let insets: Insets = line.insets.combined(with: row.insets) { $0 == ListSeparatorRules.automatic ? $1 : $0 }
            let frame = CGRect(
                x: insets.leading - standard.leading, y: line.isAbove ? bounds.height - row.height : 0,
                width: max(0, bounds.width + standard.sum(.horizontal) - insets.sum(.horizontal)), height: bounds.height
            )
            return (directed(frame), line.color)
        }
    }

    private func row(at path: IndexPath, in view: UICollectionView) throws -> (insets: Insets, height: CGFloat)? {
        let known: LayoutElement? = view.elementViews.shown[path.cell]?.applied?.element
        guard let cell = try known ?? view.layoutAttributesForItem(at: path).map({ try view.driver.element(of: $0) }),
            let standard = cell.list?.metrics.separatorInsets
        else { return nil }
        return try view.elementViews.withView(for: cell) { made in
            made.layoutIfNeeded()
            return ((made as? UICollectionViewListCell)?.separatorInsets ?? standard, made.bounds.height)
        }
    }
}
