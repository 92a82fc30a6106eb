import Foundation

/// What a timeline's `swipe` step uncovers. No row is swiped all the way.
open class UISwipeActionsConfiguration: NSObject {
    public let actions: [UIContextualAction]
    open var performsFirstActionWithFullSwipe: Bool = true

    public init(actions: [UIContextualAction]) { self.actions = actions }
    public override convenience init() { self.init(actions: []) }
}

/// One swipe action.
open class UIContextualAction: NSObject {
    public enum Style: Int, Sendable { case normal, destructive }
    public typealias Handler = (UIContextualAction, UIView, @escaping (Bool) -> Void) -> Void

    public let style: Style
    public let handler: Handler
    open var title: String?
    open var backgroundColor: UIColor!
    open var image: UIImage?
    open var accessibilityLabel: String?

    public init(style: Style, title: String?, handler: @escaping Handler) {
        self.style = style
        self.title = title
        self.handler = handler
    }
}
