import Foundation

/// A view, or an app's own guide, in a system of constraints. Four variables hold its frame in its parent.
@MainActor
final class LayoutNode {
    /// For a guide, its owner.
    let view: UIView
    let guide: UILayoutGuide?
    let parent: LayoutNode?
    let scrollView: UIScrollView?
    private let firstVariable: Int

    /// Whether the frame is an input.
    var keepsFrame: Bool = false
    /// Whether its size is known without solving.
    var hasGivenSize: Bool = false
    /// Whether its subviews and constraints are in the system too.
    var isOpen: Bool = false
    /// Negative where there is none.
    var intrinsicSize: CGSize = .init(width: -1, height: -1)
    /// The first of two variables for a scroll view's content size, once a constraint has referred to it.
    var contentVariable: Int?
    /// The insets that constraints have been stated with.
    var insets: [(area: LayoutArea, value: UIEdgeInsets)] = []
    let alignmentInsets: UIEdgeInsets
    lazy var isRightToLeft: Bool = view.isRightToLeft

    /// After solving: its origin in the root, before rounding, and its frame in its parent, after.
    var exactOrigin: CGPoint = .zero
    var frame: CGRect = .zero

    init(view: UIView, guide: UILayoutGuide? = nil, parent: LayoutNode?, firstVariable: Int) {
        self.view = view
        self.guide = guide
        self.parent = parent
        self.firstVariable = firstVariable
        scrollView = guide == nil ? view as? UIScrollView : nil
        alignmentInsets = guide == nil ? view.alignmentRectInsets : .zero
    }

    var debugName: String { guide?.debugName ?? view.debugName }

    func position(_ isHorizontal: Bool) -> Int { isHorizontal ? firstVariable : firstVariable + 1 }
    func length(_ isHorizontal: Bool) -> Int { isHorizontal ? firstVariable + 2 : firstVariable + 3 }

    subscript(attribute: NSLayoutConstraint.Attribute) -> Operand {
        Operand(node: self, area: .alignmentRect, attribute: attribute)
    }
}

/// An edge, a centre, a length or a baseline of one of a node's rectangles.
struct Operand {
    let node: LayoutNode
    var area: LayoutArea
    /// Never one of the margin attributes: `area` says that.
    let attribute: NSLayoutConstraint.Attribute
}

/// Where a constraint in the system came from.
enum ConstraintSource {
    case constraint(NSLayoutConstraint)
    case stack(UIStackView)
    case frame(LayoutNode, isHorizontal: Bool)
    case intrinsicSize(LayoutNode, isHorizontal: Bool)
    case target(LayoutNode, length: CGFloat, isHorizontal: Bool)
}
