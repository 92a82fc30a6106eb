import Foundation
import LayoutshotLayout

/// A view that a collection view's layout places: a cell, a header or a decoration.
open class UICollectionReusableView: UIView {
    public internal(set) var reuseIdentifier: String?

    /// What it was dequeued under.
    var reuseKey: ReuseKey? { didSet { reuseIdentifier = reuseKey?.identifier } }
    /// What the collection view last gave it; nil for a view that the app made itself.
    var applied: AppliedAttributes?
    /// Whether layout passes that start above it leave it out.
    var isLeftOutOfLayout: Bool = false
    /// The axes on which it is being asked for a size.
    var fittedAxes: Set<Axis> = [.horizontal, .vertical]
    /// How the list that it is in wants it drawn; nil outside a list.
    var listDetails: ListDetails? { applied?.element.list }

    /// The element that it stands in for, in a scene that templates draw.
    private var represented: ScreenElement?
    /// The size at which `layOutAgainAfterSizing` last ran.
    private var settledSize: CGSize?

    open func prepareForReuse() {}
    open func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {}
    open func willTransition(from oldLayout: UICollectionViewLayout, to newLayout: UICollectionViewLayout) {}
    open func didTransition(from oldLayout: UICollectionViewLayout, to newLayout: UICollectionViewLayout) {}

    /// Fits the axes that the layout estimates, and keeps the length of the others.
    open func preferredLayoutAttributesFitting(
        _ layoutAttributes: UICollectionViewLayoutAttributes
    ) -> UICollectionViewLayoutAttributes {
        func priority(_ axis: Axis) -> UILayoutPriority { fittedAxes.contains(axis) ? .fittingSizeLevel : .required }
        let fitted: CGSize = systemLayoutSizeFitting(
            layoutAttributes.size, withHorizontalFittingPriority: priority(.horizontal),
            verticalFittingPriority: priority(.vertical))
        let preferred: UICollectionViewLayoutAttributes = layoutAttributes.duplicateAttributes()
        for axis in fittedAxes { preferred.plainFrame.size[axis] = fitted[axis] }
        return preferred
    }

    /// Shipping cells that size themselves read their content's frames in `layoutSubviews`, which a first pass has not
    /// set yet. So a phone must lay such a view out more than once.
    func layOutAgainAfterSizing() {
        guard settledSize != bounds.size else { return }
        settledSize = bounds.size
        setNeedsLayout()
        layoutIfNeeded()
    }

    /// Its constraints decide. Without any, `sizeThatFits` does.
    open override func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
        verticalFittingPriority: UILayoutPriority
    ) -> CGSize {
        updateConstraintsIfNeeded()
        guard constraints.isEmpty else {
            return super.systemLayoutSizeFitting(
                targetSize, withHorizontalFittingPriority: horizontalFittingPriority,
                verticalFittingPriority: verticalFittingPriority)
        }
        return sizingContent?.systemLayoutSizeFitting(
            targetSize, withHorizontalFittingPriority: horizontalFittingPriority,
            verticalFittingPriority: verticalFittingPriority) ?? sizeThatFits(targetSize)
    }

    /// The subview that fills it and has a size of its own to ask for, if there is one.
    var sizingContent: UIView? { nil }

    override var inheritsSafeArea: Bool { false }

    func standIn(for element: ScreenElement, in view: UICollectionView) {
        represented = nil
        frame = element.frame
        transform3D = CATransform3D(element.attributes.transform)
        alpha = element.attributes.alpha
        superview = view
        represented = element
    }

    override func noteChange(of property: String) {
        guard represented != nil else { return }
        host.warnOfNoEffect(
            "a cell's own \(property)", hint: "templates draw this scene; Scene(collectionView:) draws the app's cells")
    }

    /// Takes in the sideways scrolling and the mirroring, which on a phone are the work of views in between.
    override func rectInSuperview(_ rect: CGRect) -> CGRect {
        guard let represented, let superview, rect == bounds else { return super.rectInSuperview(rect) }
        return represented.screenFrame.moved(by: superview.bounds.origin)
    }
}
