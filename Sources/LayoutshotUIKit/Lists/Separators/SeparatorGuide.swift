import Foundation
import LayoutshotLayout

/// A list cell's `separatorLayoutGuide`, with weak constraints that an app's own override.
@MainActor
struct SeparatorGuide {
    /// How many constraints it adds to its cell.
    static let constraintCount: Int = 4

    let guide: UILayoutGuide = .init()
    private let leading: NSLayoutConstraint
    private let trailing: NSLayoutConstraint

    init(in cell: UIView) {
        cell.addLayoutGuide(guide)
        leading = guide.leadingAnchor.constraint(equalTo: cell.leadingAnchor)
        trailing = cell.trailingAnchor.constraint(equalTo: guide.trailingAnchor)
        // Lower than any hugging, so that the default never pulls on the view that the app ties the guide to.
        leading.priority = UILayoutPriority(1)
        trailing.priority = UILayoutPriority(1)
        NSLayoutConstraint.activate([
            leading, trailing, guide.bottomAnchor.constraint(equalTo: cell.bottomAnchor),
            guide.heightAnchor.constraint(equalToConstant: 1 / cell.traitCollection.displayScale),
        ])
    }

    func setDefaults(_ insets: Insets) {
        if leading.constant != insets.leading { leading.constant = insets.leading }
        if trailing.constant != insets.trailing { trailing.constant = insets.trailing }
    }
}
