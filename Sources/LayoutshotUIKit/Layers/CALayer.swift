import Foundation
import LayoutshotCells
import LayoutshotDisplay

/// What a layer tells of its layout. A view is its own layer's delegate.
public protocol CALayerDelegate: NSObjectProtocol {}

/// A rectangle with a place, a look and sublayers.
open class CALayer: NSObject {
    /// The view that this layer backs.
    weak var view: UIView?
    /// Back to front.
    var children: [CALayer] = []
    /// A view's background stays a `UIColor`, so that it follows the traits.
    var background: UIColor?
    /// Those that outlast their run, or never end.
    var animations: [(key: String?, animation: CAAnimation)] = []
    /// Whether `draw(in:)` has been asked for.
    private(set) var hasOwnDrawing: Bool = false
    var isLayoutStale: Bool = true
    var isLayingOut: Bool = false
    /// The origin as it was set. Working it out from the centre would add rounding noise.
    var exactOrigin: CGPoint?
    private(set) var isTransformed: Bool = false
    private var storedBounds: CGRect = .zero
    private weak var otherDelegate: (any CALayerDelegate)?

    public override init() {}
    public init(layer: Any) {}
    public required init?(coder: NSCoder) {}

    open var name: String?

    open var delegate: (any CALayerDelegate)? {
        get { view ?? otherDelegate }
        set { otherDelegate = newValue }
    }

    // MARK: Geometry

    open var bounds: CGRect {
        get { storedBounds }
        set {
            guard newValue != storedBounds else { return }
            if newValue.size != storedBounds.size { exactOrigin = nil }
            storedBounds = newValue.size.width < 0 || newValue.size.height < 0 ? newValue.standardized : newValue
            invalidateLayout()
        }
    }

    open var frame: CGRect {
        get { isTransformed ? transformedFrame : untransformedFrame }
        set {
            let placed: (size: CGSize, position: CGPoint) = geometry(for: newValue)
            position = placed.position
            bounds.size = placed.size
            keepExactOrigin(of: newValue)
        }
    }

    open var position: CGPoint = .zero { didSet { if position != oldValue { exactOrigin = nil } } }
    open var anchorPoint: CGPoint = .init(x: 0.5, y: 0.5) { didSet { exactOrigin = nil } }
    open var anchorPointZ: CGFloat = 0
    open var zPosition: CGFloat = 0
    open var sublayerTransform: CATransform3D = CATransform3DIdentity
    open var isDoubleSided: Bool = true

    open var transform: CATransform3D = CATransform3DIdentity {
        didSet { isTransformed = !CATransform3DIsIdentity(transform) }
    }

    open func affineTransform() -> CGAffineTransform { transform.flat }
    open func setAffineTransform(_ affine: CGAffineTransform) { transform.flat = affine }

    // MARK: Look

    open var backgroundColor: CGColor? {
        get { background?.cgColor }
        set { background = newValue.map(UIColor.init(cgColor:)) }
    }

    open var isHidden: Bool = false
    open var opacity: Float = 1
    open var allowsGroupOpacity: Bool = true
    open var cornerRadius: CGFloat = 0
    open var cornerCurve: CALayerCornerCurve = .circular
    open var maskedCorners: CACornerMask = .init(rawValue: 15)
    open var masksToBounds: Bool = false
    open var mask: CALayer?
    open var borderWidth: CGFloat = 0
    open var borderColor: CGColor? = CGColor(.black)
    open var shadowColor: CGColor? = CGColor(.black)
    open var shadowOpacity: Float = 0
    open var shadowRadius: CGFloat = 3
    open var shadowOffset: CGSize = .init(width: 0, height: -3)
    open var shadowPath: CGPath?

    // These change how fast a phone draws, and not what.
    open var isOpaque: Bool = false
    open var shouldRasterize: Bool = false
    open var rasterizationScale: CGFloat = 1
    open var contentsScale: CGFloat = 1
    open var allowsEdgeAntialiasing: Bool = false
    open var drawsAsynchronously: Bool = false
    open var needsDisplayOnBoundsChange: Bool = false

    /// A `CGImage`, which lies over the background.
    open var contents: Any?
    open var contentsGravity: CALayerContentsGravity = .resize
    open var compositingFilter: Any?

    open func setNeedsDisplay() { hasOwnDrawing = true }
    open func setNeedsDisplay(_ rect: CGRect) { setNeedsDisplay() }
    open func displayIfNeeded() {}
    open func draw(in context: CGContext) {}
    open class func needsDisplay(forKey key: String) -> Bool { false }

    // MARK: Animation

    open var actions: [String: any CAAction]?
    open var speed: Float = 1
    open var beginTime: CFTimeInterval = 0
    open var timeOffset: CFTimeInterval = 0

    open func add(_ animation: CAAnimation, forKey key: String?) { hold(animation, forKey: key) }
    open func animation(forKey key: String) -> CAAnimation? { animations.last { $0.key == key }?.animation }
    open func animationKeys() -> [String]? { animations.isEmpty ? nil : animations.compactMap(\.key) }
    open func removeAnimation(forKey key: String) { animations.removeAll { $0.key == key } }
    open func removeAllAnimations() { animations = [] }
    open func action(forKey event: String) -> (any CAAction)? { actions?[event] }
    open func presentation() -> Self? { self }
    open func model() -> Self { self }

    // MARK: Hierarchy

    public internal(set) weak var superlayer: CALayer?

    open var sublayers: [CALayer]? {
        get { children.isEmpty ? nil : children }
        set {
            for layer in children { layer.removeFromSuperlayer() }
            newValue?.forEach(addSublayer)
        }
    }

    open func addSublayer(_ layer: CALayer) { insert(layer) { $0.count } }
    open func insertSublayer(_ layer: CALayer, at index: UInt32) { insert(layer) { min(Int(index), $0.count) } }

    open func insertSublayer(_ layer: CALayer, below sibling: CALayer?) {
        insert(layer) { $0.firstIndex { $0 === sibling } ?? 0 }
    }

    open func insertSublayer(_ layer: CALayer, above sibling: CALayer?) {
        insert(layer) { $0.firstIndex { $0 === sibling }.map { $0 + 1 } ?? $0.count }
    }

    open func replaceSublayer(_ oldLayer: CALayer, with newLayer: CALayer) {
        guard oldLayer.superlayer === self, oldLayer !== newLayer else { return }
        insertSublayer(newLayer, above: oldLayer)
        oldLayer.removeFromSuperlayer()
    }

    open func removeFromSuperlayer() {
        superlayer?.children.removeAll { $0 === self }
        superlayer?.invalidateLayout()
        superlayer = nil
    }

    // MARK: Layout

    open func setNeedsLayout() { isLayoutStale = true }
    open func needsLayout() -> Bool { isLayoutStale }

    open func layoutIfNeeded() {
        guard let owner = nearestView else {
            if isLayoutStale { layoutSublayers() }
            isLayoutStale = false
            return
        }
        MainActor.assumeIsolated { owner.runLayoutPass() }
    }

    open func layoutSublayers() {
        guard let view else { return }
        MainActor.assumeIsolated { view.layoutSublayers(of: view.backing) }
    }

    // MARK: For the library's own subclasses

    /// Its own content in its bounds' coordinates, over its background and under its sublayers.
    func content(in shape: RoundedBox) -> [Command] { [] }

    /// The properties that an animation can hold at their end values, by key path.
    var animatableProperties: [String: AnimatableProperty] { baseAnimatableProperties }

    /// The view that it backs or lies in.
    var nearestView: UIView? { view ?? superlayer?.nearestView }

    /// Changes that a layer makes while it is laid out are part of that layout.
    private func invalidateLayout() {
        if !isLayingOut { isLayoutStale = true }
    }

    private func insert(_ layer: CALayer, at index: ([CALayer]) -> Int) {
        guard !sequence(first: self, next: \.superlayer).contains(where: { $0 === layer }) else { return }
        layer.removeFromSuperlayer()
        children.insert(layer, at: index(children))
        layer.superlayer = self
        invalidateLayout()
    }
}

public enum CALayerCornerCurve: Sendable { case circular, continuous }

public struct CACornerMask: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let layerMinXMinYCorner: Self = .init(rawValue: 1)
    public static let layerMaxXMinYCorner: Self = .init(rawValue: 2)
    public static let layerMinXMaxYCorner: Self = .init(rawValue: 4)
    public static let layerMaxXMaxYCorner: Self = .init(rawValue: 8)
}
