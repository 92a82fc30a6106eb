import Foundation
import LayoutshotLayout

/// A list's own separator or background.
final class ListDecorationView: UICollectionReusableView {
    override func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {
        let isSeparator: Bool = applied?.element.role == .separator
        backgroundColor = isSeparator ? .separator : listDetails.map { UIColor(lowered: $0.ground) }
    }
}
