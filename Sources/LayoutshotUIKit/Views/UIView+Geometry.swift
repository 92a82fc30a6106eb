import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// A view or a screen, as something that points can be converted to and from.
@preconcurrency @MainActor
public protocol UICoordinateSpace: NSObjectProtocol {
    var bounds: CGRect { get }
}

extension UIView {
    /// Goes through `bounds` and `center`, so that a subclass that observes them hears of it.
    func place(at frame: CGRect) {
        let placed: (size: CGSize, position: CGPoint) = backing.geometry(for: frame)
        if placed.position != backing.position { center = placed.position }
        if placed.size != backing.bounds.size { bounds.size = placed.size }
        backing.keepExactOrigin(of: frame)
    }

    func resize(to bounds: CGRect) {
        let oldSize: CGSize = backing.bounds.size
        backing.bounds = bounds
        autoLayout.noteGeometry()
        guard backing.bounds.size != oldSize else { return }
        if autoresizesSubviews {
            for subview in subviews { subview.autoresize(from: oldSize, to: backing.bounds.size) }
        }
        sizeDidChange(from: oldSize)
    }

    private func autoresize(from old: CGSize, to new: CGSize) {
        guard !autoresizingMask.isEmpty, translatesAutoresizingMaskIntoConstraints else { return }
        let resized: CGRect = autoresizingMask.resize(backing.untransformedFrame, from: old, to: new)
        guard !backing.isTransformed else {
            bounds.size = resized.size
            center = backing.position(forUntransformedFrame: resized)
            return
        }
        frame = resized
    }

    // MARK: Converting

    /// From this view's coordinates to those of `view`; nil is the window.
    func projection(to view: UIView?) -> Projection {
        guard let view else { return projection(upTo: nil) }
        let shared: UIView? = sequence(first: self, next: \.superview).first(where: view.isDescendant)
        return projection(upTo: shared).then(view.projection(upTo: shared).inverted)
    }

    func projection(from view: UIView?) -> Projection { view?.projection(to: self) ?? projection(upTo: nil).inverted }

    func box(around rect: CGRect, in view: UIView?) -> CGRect {
        // A cell knows better than its layer where it is, so its own step is asked for wherever that loses nothing.
        if let superview, view?.isDescendant(of: self) != true {
            let rest: Projection = superview.projection(to: view)
            if rest.isTranslation { return rectInSuperview(rect).offsetBy(dx: rest.tx, dy: rest.ty) }
        }
        return projection(to: view).bounds(of: rect)
    }

    private func projection(upTo ancestor: UIView?) -> Projection {
        guard self !== ancestor else { return .identity }
        return backing.projectionToSuperlayer.then(superview?.projection(upTo: ancestor) ?? .identity)
    }

    func frontmostView(at point: CGPoint, with event: UIEvent?) -> UIView? {
        guard !isHidden, isUserInteractionEnabled, alpha > 0.01, self.point(inside: point, with: event) else {
            return nil
        }
        for subview in subviews.reversed() {
            if let hit = subview.hitTest(convert(point, to: subview), with: event) { return hit }
        }
        return self
    }

    @_disfavoredOverload
    public func convert(_ point: CGPoint, to space: any UICoordinateSpace) -> CGPoint {
        convert(point, to: space as? UIView)
    }

    @_disfavoredOverload
    public func convert(_ point: CGPoint, from space: any UICoordinateSpace) -> CGPoint {
        convert(point, from: space as? UIView)
    }

    @_disfavoredOverload
    public func convert(_ rect: CGRect, to space: any UICoordinateSpace) -> CGRect {
        convert(rect, to: space as? UIView)
    }

    @_disfavoredOverload
    public func convert(_ rect: CGRect, from space: any UICoordinateSpace) -> CGRect {
        convert(rect, from: space as? UIView)
    }
}
