import Foundation
import LayoutshotLayout

/// The `file` and `line` parameters here and on anchors let a warning say where a constraint was made.
@preconcurrency @MainActor
open class NSLayoutConstraint: NSObject {
    public enum Axis: Int, Sendable { case horizontal, vertical }
    public enum Relation: Int, Sendable {
        case lessThanOrEqual = -1
        case equal, greaterThanOrEqual
    }

    public private(set) weak var firstItem: AnyObject?
    public private(set) weak var secondItem: AnyObject?
    public let firstAttribute: Attribute
    public let secondAttribute: Attribute
    public let relation: Relation
    public let multiplier: CGFloat
    open var identifier: String?
    open var shouldBeArchived: Bool = false

    open var constant: CGFloat {
        didSet { if constant != oldValue { didChange() } }
    }

    open var priority: UILayoutPriority = .required {
        didSet { if priority != oldValue { didChange() } }
    }

    /// The view whose `constraints` hold it, while it is active.
    weak var holder: UIView?
    /// How many times the system spacing it stands for. That spacing follows the fonts, so it is found when solving.
    var systemSpacings: CGFloat = 0
    /// For `offset` anchors: each length is the distance from one of these to the item's attribute.
    var firstOrigin: AnchorPoint?
    var secondOrigin: AnchorPoint?
    let file: String
    let line: Int

    /// Apps use this as a placeholder. It cannot be activated.
    public override convenience init() {
        self.init(AnchorPoint(item: nil, attribute: .notAnAttribute), .equal, nil, file: "", line: 0)
    }

    public convenience init(
        item view1: Any, attribute attr1: Attribute, relatedBy relation: Relation, toItem view2: Any?,
        attribute attr2: Attribute, multiplier: CGFloat, constant c: CGFloat, file: String = #fileID, line: Int = #line
    ) {
        let second: AnchorPoint? = view2.flatMap(Self.object).map { AnchorPoint(item: $0, attribute: attr2) }
        self.init(
            AnchorPoint(item: Self.object(view1), attribute: attr1), relation, attr2 == .notAnAttribute ? nil : second,
            multiplier: multiplier, constant: c, file: file, line: line)
    }

    init(
        _ first: AnchorPoint, _ relation: Relation, _ second: AnchorPoint?, multiplier: CGFloat = 1,
        constant: CGFloat = 0, file: String, line: Int
    ) {
        firstItem = first.item
        firstAttribute = first.attribute
        secondItem = second?.item
        secondAttribute = second?.attribute ?? .notAnAttribute
        self.relation = relation
        self.multiplier = multiplier
        self.constant = constant
        self.file = file
        self.line = line
        super.init()
        AppState.ofScene.autorelease(self)
    }

    open var firstAnchor: NSLayoutAnchor<AnyObject> { NSLayoutAnchor(firstItem, firstAttribute) }
    open var secondAnchor: NSLayoutAnchor<AnyObject>? { secondItem.map { NSLayoutAnchor($0, secondAttribute) } }

    open var isActive: Bool {
        get { holder != nil }
        set {
            guard newValue else {
                holder?.autoLayout.remove(self)
                return
            }
            guard holder == nil else { return }
            guard let ancestor = commonAncestor else { return refuse(Self.noCommonAncestor) }
            ancestor.autoLayout.hold(self)
        }
    }

    open class func activate(_ constraints: [NSLayoutConstraint]) {
        for constraint in constraints { constraint.isActive = true }
    }

    open class func deactivate(_ constraints: [NSLayoutConstraint]) {
        for constraint in constraints { constraint.isActive = false }
    }

    /// The view that each item is, or is a guide of. Nil for an item that is neither, or is gone.
    var views: [UIView?] {
        var views: [UIView?] = [Self.view(of: firstItem)]
        if secondAttribute != .notAnAttribute { views.append(Self.view(of: secondItem)) }
        if let firstOrigin { views.append(Self.view(of: firstOrigin.item)) }
        if let secondOrigin { views.append(Self.view(of: secondOrigin.item)) }
        return views
    }

    /// The nearest view that contains every item.
    var commonAncestor: UIView? {
        var ancestor: UIView? = Self.view(of: firstItem)
        if secondAttribute != .notAnAttribute { ancestor = Self.ancestor(ancestor, containing: secondItem) }
        if let firstOrigin { ancestor = Self.ancestor(ancestor, containing: firstOrigin.item) }
        if let secondOrigin { ancestor = Self.ancestor(ancestor, containing: secondOrigin.item) }
        return ancestor
    }

    private func didChange() {
        guard let holder else { return }
        guard let fault else { return holder.autoLayout.setNeedsSolving() }
        holder.autoLayout.remove(self)
        refuse(fault)
    }

    private static func ancestor(_ start: UIView?, containing item: AnyObject?) -> UIView? {
        guard let view = view(of: item) else { return nil }
        var ancestor: UIView? = start
        while let candidate = ancestor, !view.isDescendant(of: candidate) { ancestor = candidate.superview }
        return ancestor
    }

    private static func view(of item: AnyObject?) -> UIView? { item as? UIView ?? (item as? UILayoutGuide)?.owningView }

    /// Outlets reach `Any` wrapped in an optional, which a cast opens.
    private static func object(_ item: Any) -> AnyObject? { item as? UIView ?? item as? UILayoutGuide }
}

/// One attribute of a view or a guide.
struct AnchorPoint {
    weak var item: AnyObject?
    let attribute: NSLayoutConstraint.Attribute
}
