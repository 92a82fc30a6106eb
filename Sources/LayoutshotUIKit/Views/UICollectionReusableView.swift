import Foundation
import LayoutshotLayout

/// Where an element is on screen. An app's subclasses compile, and are never instantiated.
open class UICollectionReusableView: UIView {
    public internal(set) var reuseIdentifier: String?
    /// Nil for a view that the app made itself.
    private(set) var element: ScreenElement?

    open func prepareForReuse() {}
    open func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {}
    open func willTransition(from oldLayout: UICollectionViewLayout, to newLayout: UICollectionViewLayout) {}
    open func didTransition(from oldLayout: UICollectionViewLayout, to newLayout: UICollectionViewLayout) {}

    open func preferredLayoutAttributesFitting(
        _ layoutAttributes: UICollectionViewLayoutAttributes
    ) -> UICollectionViewLayoutAttributes {
        layoutAttributes
    }

    func show(_ shown: ScreenElement, in view: UICollectionView) {
        element = nil
        frame = shown.frame
        transform3D = CATransform3D(shown.attributes.transform)
        alpha = shown.attributes.alpha
        superview = view
        element = shown
    }

    override func noteChange(of property: String) {
        guard element != nil else { return }
        host.warnOfNoEffect("a cell's own \(property)", hint: "change its layout attributes or its template instead")
    }

    /// Takes in the sideways scrolling and the mirroring, which on a phone are the work of views in between.
    override func rectInSuperview(_ rect: CGRect) -> CGRect {
        guard let element, let superview, rect == bounds else { return super.rectInSuperview(rect) }
        return element.screenFrame.moved(by: superview.bounds.origin)
    }
}

/// Where a cell is on screen, and its state.
open class UICollectionViewCell: UICollectionReusableView {
    open var isSelected: Bool = false
    open var isHighlighted: Bool = false
    open var backgroundView: UIView? { didSet { noteChange(of: "backgroundView") } }
    open var selectedBackgroundView: UIView? { didSet { noteChange(of: "selectedBackgroundView") } }

    private lazy var content: UIView = .init(frame: bounds)

    open var contentView: UIView {
        noteChange(of: "contentView")
        return content
    }
}

open class UICollectionViewListCell: UICollectionViewCell {}

/// Lets a layout register a nib, which is never loaded.
open class UINib: NSObject {
    public init(nibName name: String, bundle: Bundle?) {}
}

/// Lets swipe actions name a picture, which is never loaded.
open class UIImage: NSObject {
    public init?(named name: String) {}
    public init?(systemName name: String) {}
}
