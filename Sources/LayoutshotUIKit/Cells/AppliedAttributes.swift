import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// What a collection view last told one of its views about where it goes.
struct AppliedAttributes {
    var element: LayoutElement
    /// The copy that the view's `apply(_:)` was given.
    let attributes: UICollectionViewLayoutAttributes
    /// In the collection view's coordinates, after sideways scrolling and mirroring.
    var center: CGPoint
    let transform: Transform
}

extension UICollectionReusableView {
    /// Takes the element's place and calls `apply(_:)`, unless neither it nor `attributes` has changed.
    func take(_ seen: ScreenElement, attributes: UICollectionViewLayoutAttributes, in view: UICollectionView) {
        let place: CGRect = seen.viewFrame.moved(by: view.bounds.origin)
        let middle = CGPoint(x: place.midX, y: place.midY)
        if let last = applied, last.element.isPlaced(like: seen.attributes), last.attributes.isEqual(attributes) {
            center = CGPoint(x: center.x + middle.x - last.center.x, y: center.y + middle.y - last.center.y)
            applied?.center = middle
            applied?.element = seen.attributes
            (self as? UICollectionViewCell)?.placeDidChange()
            return
        }
        let copy: UICollectionViewLayoutAttributes = attributes.duplicateAttributes()
        applied = AppliedAttributes(
            element: seen.attributes, attributes: copy, center: middle, transform: seen.screenTransform)
        bounds.size = place.size
        center = middle
        transform3D = CATransform3D(seen.screenTransform)
        alpha = seen.attributes.alpha
        (self as? UICollectionViewCell)?.placeDidChange()
        apply(copy)
    }

    /// What the app's own changes to the view's centre, anchor point and transform add to its attributes: a map
    /// within its bounds, which comes before theirs. Nil when there are none.
    var ownGeometry: Projection? {
        guard let applied else { return nil }
        let middle = CGPoint(x: 0.5, y: 0.5)
        func map(anchor: CGPoint, size: CGSize, transform: Transform, center: CGPoint) -> Projection {
            Projection(tx: -anchor.x * size.width, ty: -anchor.y * size.height).then(Projection(transform))
                .then(Projection(tx: center.x - applied.center.x, ty: center.y - applied.center.y))
        }
        let given: CGSize = applied.element.frame.size
        let own: Projection = map(
            anchor: layer.anchorPoint, size: bounds.size, transform: transform3D.lowered, center: center)
        let asked: Projection = map(anchor: middle, size: given, transform: applied.transform, center: applied.center)
        return own.isClose(to: asked) ? nil : asked.drawable.map { own.then($0.inverse) }
    }
}

extension LayoutElement {
    /// Arithmetic on far-scrolled frames leaves noise in them.
    fileprivate func isPlaced(like other: LayoutElement) -> Bool {
        transform == other.transform && alpha == other.alpha && list == other.list
            && zip(frame.parts, other.frame.parts).allSatisfy { abs($0 - $1) < 1e-4 }
    }
}

extension Projection {
    private var entries: [CGFloat] { [a, b, c, d, tx, ty, px, py, pw] }

    fileprivate func isClose(to other: Projection) -> Bool {
        zip(entries, other.entries).allSatisfy { abs($0 - $1) < 1e-4 }
    }
}
