import Foundation
import LayoutshotLayout

/// Shows a `UIBackgroundConfiguration` behind its superview's other subviews.
final class ConfiguredBackgroundView: UIView {
    var configuration: UIBackgroundConfiguration = .clear() {
        didSet { if configuration != oldValue { rebuild() } }
    }

    private var stroke: UIView?

    /// Takes its frame and colours from its superview, which calls this when it lays out.
    func place(in bounds: CGRect) {
        let margins: NSDirectionalEdgeInsets = superview?.directionalLayoutMargins ?? .zero
        let edges: NSDirectionalRectEdge = configuration.edgesAddingLayoutMarginsToBackgroundInsets
        let added = Insets(
            top: edges.contains(.top) ? margins.top : 0, leading: edges.contains(.leading) ? margins.leading : 0,
            bottom: edges.contains(.bottom) ? margins.bottom : 0,
            trailing: edges.contains(.trailing) ? margins.trailing : 0)
        let insets: Insets = configuration.backgroundInsets.lowered + added
        frame = bounds.shrunk(by: isRightToLeft ? insets.mirrored : insets)
        backgroundColor = configuration.resolvedBackgroundColor(for: tintColor)
        let radius: CGFloat = min(configuration.cornerRadius, frame.width / 2, frame.height / 2)
        for view in [self] + subviews {
            let outset: CGFloat = view === stroke ? configuration.strokeOutset : 0
            if view !== self { view.frame = self.bounds.insetBy(dx: -outset, dy: -outset) }
            guard radius > 0 || view !== configuration.customView else { continue }
            view.layer.cornerRadius = radius > 0 ? max(0, radius + outset) : 0
            view.layer.cornerCurve = .continuous
            view.clipsToBounds = view !== self
        }
        stroke?.layer.borderColor =
            configuration.resolvedStrokeColor(for: tintColor).resolvedColor(with: traitCollection).cgColor
        layer.shadowColor = configuration.shadowProperties.color.resolvedColor(with: traitCollection).cgColor
    }

    private func rebuild() {
        for view in subviews { view.removeFromSuperview() }
        if let effect = configuration.visualEffect { addSubview(UIVisualEffectView(effect: effect)) }
        if let image = configuration.image {
            let view = UIImageView(image: image)
            view.contentMode = configuration.imageContentMode
            addSubview(view)
        }
        if let view = configuration.customView { addSubview(view) }
        stroke = configuration.strokeWidth > 0 ? UIView() : nil
        if let stroke {
            stroke.layer.borderWidth = configuration.strokeWidth
            addSubview(stroke)
        }
        let shadow: UIShadowProperties = configuration.shadowProperties
        layer.shadowOpacity = Float(shadow.opacity)
        layer.shadowRadius = shadow.radius
        layer.shadowOffset = shadow.offset
        layer.shadowPath = shadow.path?.cgPath
        superview?.setNeedsLayout()
    }
}
