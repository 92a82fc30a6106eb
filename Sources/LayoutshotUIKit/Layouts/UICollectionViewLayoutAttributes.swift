import Foundation
import LayoutshotLayout

/// Where one element goes, in content coordinates, and how it looks.
@preconcurrency @MainActor
open class UICollectionViewLayoutAttributes: NSObject, @preconcurrency NSCopying, UIDynamicItem {
    open var indexPath: IndexPath = .init(item: 0, section: 0)
    open var transform3D: CATransform3D = CATransform3DIdentity
    open var alpha: CGFloat = 1
    open var zIndex: Int = 0
    open var isHidden: Bool = false
    public private(set) var representedElementCategory: UICollectionView.ElementCategory = .cell
    public private(set) var representedElementKind: String?

    /// Before the transform.
    var plainFrame: CGRect = .zero
    /// The engine's element that these came from, which knows more than attributes can hold.
    private var source: EngineElement?

    public override init() {}

    /// Not for apps. Subclasses inherit it, which lets a copy keep its class.
    public required convenience init(_blank: Void) { self.init() }

    public required convenience init(forCellWith indexPath: IndexPath) {
        self.init()
        self.indexPath = indexPath
    }

    public required convenience init(forSupplementaryViewOfKind elementKind: String, with indexPath: IndexPath) {
        self.init(forCellWith: indexPath)
        representedElementCategory = .supplementaryView
        representedElementKind = elementKind
    }

    public required convenience init(forDecorationViewOfKind decorationViewKind: String, with indexPath: IndexPath) {
        self.init(forCellWith: indexPath)
        representedElementCategory = .decorationView
        representedElementKind = decorationViewKind
    }

    /// As in UIKit, reading it gives the box around the transformed element.
    open var frame: CGRect {
        get { transform3D.lowered.bounds(of: plainFrame) }
        set { plainFrame = newValue }
    }

    open var center: CGPoint {
        get { CGPoint(x: plainFrame.middle(.horizontal), y: plainFrame.middle(.vertical)) }
        set { plainFrame = CGRect(center: newValue, size: plainFrame.size) }
    }

    open var size: CGSize {
        get { plainFrame.size }
        set { plainFrame = CGRect(center: center, size: newValue) }
    }

    open var bounds: CGRect {
        get { CGRect(origin: .zero, size: size) }
        set { size = newValue.size }
    }

    open var transform: CGAffineTransform {
        get { transform3D.flat }
        set { transform3D.flat = newValue }
    }

    open override func copy() -> Any { InlineMainActor.value { copy(with: nil) } }

    open func copy(with zone: NSZone? = nil) -> Any {
        let copy = Self(_blank: ())
        copy.representedElementCategory = representedElementCategory
        copy.representedElementKind = representedElementKind
        copy.indexPath = indexPath
        copy.plainFrame = plainFrame
        copy.transform3D = transform3D
        copy.source = source
        copy.alpha = alpha
        copy.zIndex = zIndex
        copy.isHidden = isHidden
        return copy
    }

    open override func isEqual(_ object: Any?) -> Bool {
        guard let other = object as? UICollectionViewLayoutAttributes else { return false }
        return InlineMainActor.value {
            other.elementID == elementID && other.plainFrame == plainFrame && other.zIndex == zIndex
                && other.alpha == alpha && other.isHidden == isHidden
                && other.transform3D.lowered == transform3D.lowered
        }
    }

    open override var hash: Int { InlineMainActor.value { elementID.hashValue } }

    open override var description: String {
        InlineMainActor.value {
            "<\(type(of: self)): \(elementID); frame = \(frame.parts.map(\.text).joined(separator: " "))>"
        }
    }

    /// Takes on an element of the engine's, under the kind that the app knows it by.
    func adopt(_ element: EngineElement, kind: String) {
        let seen: LayoutElement = element.pinned
        representedElementCategory = seen.id.category.raised
        representedElementKind = seen.id.category == .cell ? nil : kind
        indexPath = seen.id.indexPath
        plainFrame = seen.frame
        transform3D = CATransform3D(seen.transform)
        source = element
        alpha = seen.alpha
        zIndex = seen.zIndex
        isHidden = seen.isHidden
    }

    // The internal names are unusual ones, since subclasses have an `id` or a `kind` of their own.
    var elementID: ElementID {
        ElementID(representedElementCategory.lowered, kind: representedElementKind ?? "cell", at: indexPath)
    }

    /// An element that the layout has not moved keeps its rule for pinning, which offsets such as `item:` go by.
    var loweredElement: LayoutElement {
        let origin: EngineElement? = source?.natural.id == elementID ? source : nil
        var element: LayoutElement = origin?.natural ?? LayoutElement(elementID, frame: plainFrame)
        if origin?.pinned.frame != plainFrame || origin?.pinned.zIndex != zIndex {
            element.frame = plainFrame
            element.zIndex = zIndex
            element.pinning = nil
            element.isPinnedAcross = false
        }
        element.alpha = alpha
        element.isHidden = isHidden
        element.transform = transform3D.lowered
        return element
    }

    func duplicateAttributes() -> UICollectionViewLayoutAttributes {
        copy(with: nil) as? UICollectionViewLayoutAttributes ?? self
    }
}
