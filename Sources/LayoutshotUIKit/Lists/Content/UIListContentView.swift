import Foundation
import LayoutshotLayout

/// Shows a `UIListContentConfiguration`.
open class UIListContentView: UIView, UIContentView {
    /// Setting any other kind of configuration has no effect.
    public var configuration: any UIContentConfiguration {
        get { content }
        set { content = newValue as? UIListContentConfiguration ?? content }
    }

    /// Nil while there is no text.
    public var textLayoutGuide: UILayoutGuide? { guide(around: textLabel) }
    public var secondaryTextLayoutGuide: UILayoutGuide? { guide(around: secondaryLabel) }
    public var imageLayoutGuide: UILayoutGuide? { guide(around: imageView) }

    private(set) var content: UIListContentConfiguration { didSet { if content != oldValue { showContent() } } }
    let textLabel: UILabel = .init()
    let secondaryLabel: UILabel = .init()
    let imageView: UIImageView = .init()
    private var partGuides: [ObjectIdentifier: UILayoutGuide] = [:]

    public init(configuration: UIListContentConfiguration) {
        content = configuration
        super.init(frame: .zero)
        addParts()
    }

    public required init?(coder: NSCoder) {
        content = .cell()
        super.init(coder: coder)
        addParts()
    }

    open override var intrinsicContentSize: CGSize {
        ListContentLayout(of: self, width: wrappingWidth ?? .infinity).size
    }
    override var wrapsToWidth: Bool { true }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        let width: CGFloat = size.width > 0 ? size.width : .infinity
        let fitted: CGSize = ListContentLayout(of: self, width: width).size
        return CGSize(width: width < LayoutLimits.length ? width : fitted.width, height: fitted.height)
    }

    open override func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
        verticalFittingPriority: UILayoutPriority
    ) -> CGSize {
        let width: CGFloat = horizontalFittingPriority > .defaultLow ? targetSize.width : .infinity
        let size: CGSize = sizeThatFits(CGSize(width: width, height: 0))
        return CGSize(width: size.width, height: verticalFittingPriority == .required ? targetSize.height : size.height)
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        let layout = ListContentLayout(of: self, width: bounds.width, height: bounds.height)
        for (view, frame) in layout.frames { view.frame = directed(frame) }
        let image: UIListContentConfiguration.ImageProperties = content.imageProperties
        imageView.tintColor = image.resolvedTintColor(for: tintColor)
        imageView.layer.cornerRadius = min(image.cornerRadius, imageView.frame.width / 2, imageView.frame.height / 2)
        imageView.layer.borderColor =
            image.resolvedStrokeColor(for: tintColor).resolvedColor(with: traitCollection).cgColor
    }

    /// The configuration's margins, grown to lie within the superview's on the axes that it preserves.
    var contentMargins: Insets {
        let own: Insets = content.directionalLayoutMargins.lowered
        guard let superview else { return own }
        let inner: CGRect = superview.directed(superview.bounds.inset(by: superview.layoutMargins))
        // Before its first layout it is taken to fill its superview.
        let box: CGRect = frame.isEmpty ? superview.bounds : superview.directed(frame)
        let needed = Insets(
            top: inner.minY - box.minY, leading: inner.minX - box.minX, bottom: box.maxY - inner.maxY,
            trailing: box.maxX - inner.maxX)
        let outer: Insets = superview.bounds.isEmpty ? superview.directionalLayoutMargins.lowered : needed
        let axes: UIAxis = content.axesPreservingSuperviewLayoutMargins
        let sides: Insets = axes.contains(.horizontal) ? outer.only(.horizontal) : .zero
        return own.combined(with: sides + (axes.contains(.vertical) ? outer.only(.vertical) : .zero), by: max)
    }

    private func addParts() {
        for (view, name) in [(imageView, "image"), (textLabel, "text"), (secondaryLabel, "secondaryText")]
            as [(UIView, String)]
        {
            view.accessibilityIdentifier = name
            addSubview(view)
        }
        imageView.contentMode = .scaleAspectFit
        imageView.layer.cornerCurve = .continuous
        showContent()
    }

    private func showContent() {
        content.textProperties.show(content.text, or: content.attributedText, in: textLabel)
        content.secondaryTextProperties.show(
            content.secondaryText, or: content.secondaryAttributedText, in: secondaryLabel)
        let image: UIListContentConfiguration.ImageProperties = content.imageProperties
        imageView.image = content.image
        imageView.isHidden = content.image == nil
        imageView.preferredSymbolConfiguration =
            image.preferredSymbolConfiguration ?? UIImage.SymbolConfiguration(textStyle: .body, scale: .large)
        imageView.clipsToBounds = image.cornerRadius > 0
        imageView.layer.borderWidth = image.strokeWidth
        alpha = content.alpha
        invalidateIntrinsicContentSize()
        setNeedsLayout()
    }

    /// Guides are made on demand, so that a cell which asks for none needs no solver.
    private func guide(around part: UIView) -> UILayoutGuide? {
        guard !part.isHidden else { return nil }
        if let known = partGuides[ObjectIdentifier(part)] { return known }
        let guide = UILayoutGuide()
        addLayoutGuide(guide)
        NSLayoutConstraint.activate([
            guide.leftAnchor.constraint(equalTo: part.leftAnchor), guide.topAnchor.constraint(equalTo: part.topAnchor),
            guide.widthAnchor.constraint(equalTo: part.widthAnchor),
            guide.heightAnchor.constraint(equalTo: part.heightAnchor),
        ])
        partGuides[ObjectIdentifier(part)] = guide
        return guide
    }
}

extension UIView {
    /// Turns a rectangle whose x runs from the leading edge into a frame, and a frame into such a rectangle.
    func directed(_ rect: CGRect) -> CGRect {
        isRightToLeft ? CGRect(x: bounds.width - rect.maxX, y: rect.minY, width: rect.width, height: rect.height) : rect
    }
}
