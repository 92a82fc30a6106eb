import Foundation

/// A view with a state and actions. No finger ever touches it, so its actions run only when the app sends them.
open class UIControl: UIView {
    private struct Handler {
        weak var target: AnyObject?
        var hasTarget: Bool = false
        var selector: Selector?
        var action: UIAction?
        var events: Event
    }

    private var handlers: [Handler] = []

    open var isEnabled: Bool = true { didSet { if isEnabled != oldValue { contentDidChange() } } }
    open var isSelected: Bool = false { didSet { if isSelected != oldValue { contentDidChange() } } }
    open var isHighlighted: Bool = false { didSet { if isHighlighted != oldValue { contentDidChange() } } }
    open var contentVerticalAlignment: ContentVerticalAlignment = .center { didSet { setNeedsLayout() } }
    open var contentHorizontalAlignment: ContentHorizontalAlignment = .center { didSet { setNeedsLayout() } }
    open var showsMenuAsPrimaryAction: Bool = false
    open var isContextMenuInteractionEnabled: Bool = false
    open var isSymbolAnimationEnabled: Bool = false
    open var toolTip: String?
    open var isTracking: Bool { false }
    open var isTouchInside: Bool { false }

    public override init(frame: CGRect) { super.init(frame: frame) }
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    public convenience init(frame: CGRect, primaryAction: UIAction?) {
        self.init(frame: frame)
        if let primaryAction { adopt(primaryAction: primaryAction) }
    }

    open var state: State {
        [isHighlighted ? .highlighted : .normal, isEnabled ? .normal : .disabled, isSelected ? .selected : .normal]
    }

    open var effectiveContentHorizontalAlignment: ContentHorizontalAlignment {
        guard [.leading, .trailing].contains(contentHorizontalAlignment) else { return contentHorizontalAlignment }
        return (contentHorizontalAlignment == .leading) != isRightToLeft ? .left : .right
    }

    open var allControlEvents: Event { handlers.reduce([]) { $0.union($1.events) } }
    open var allTargets: Set<AnyHashable> { Set(handlers.compactMap { $0.target as? AnyHashable }) }

    open func addTarget(_ target: Any?, action: Selector, for controlEvents: Event) {
        removeTarget(target, action: action, for: controlEvents)
        handlers.append(
            Handler(target: target as AnyObject?, hasTarget: target != nil, selector: action, events: controlEvents))
    }

    open func removeTarget(_ target: Any?, action: Selector?, for controlEvents: Event) {
        remove(controlEvents) {
            $0.selector != nil && (target == nil || $0.target === target as AnyObject?)
                && (action == nil || $0.selector == action)
        }
    }

    open func actions(forTarget target: Any?, forControlEvent controlEvent: Event) -> [String]? {
        let names: [String] = handlers.filter { $0.target === target as AnyObject? && $0.events.contains(controlEvent) }
            .compactMap { $0.selector?.description }
        return names.isEmpty ? nil : names
    }

    open func addAction(_ action: UIAction, for controlEvents: Event) {
        removeAction(action, for: controlEvents)
        handlers.append(Handler(action: action, events: controlEvents))
    }

    open func removeAction(_ action: UIAction, for controlEvents: Event) {
        removeAction(identifiedBy: action.identifier, for: controlEvents)
    }

    open func removeAction(identifiedBy identifier: UIAction.Identifier, for controlEvents: Event) {
        remove(controlEvents) { $0.action?.identifier == identifier }
    }

    open func sendActions(for controlEvents: Event) {
        for handler in handlers where !handler.events.isDisjoint(with: controlEvents) {
            if let action = handler.action { sendAction(action) }
            guard let selector = handler.selector, handler.target != nil || !handler.hasTarget else { continue }
            sendAction(selector, to: handler.target, for: nil)
        }
    }

    open func sendAction(_ action: UIAction) { action.performWithSender(self, target: nil) }

    open func sendAction(_ action: Selector, to target: Any?, for event: UIEvent?) {
        UIApplication.shared.sendAction(action, to: target, from: self, for: event)
    }

    open func performPrimaryAction() { sendActions(for: .primaryActionTriggered) }
    open func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }
    open func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }
    open func endTracking(_ touch: UITouch?, with event: UIEvent?) {}
    open func cancelTracking(with event: UIEvent?) {}

    open func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction, configurationForMenuAtLocation location: CGPoint
    ) -> UIContextMenuConfiguration? { nil }

    /// Something that decides its size or its parts has changed.
    func contentDidChange() {
        invalidateIntrinsicContentSize()
        setNeedsLayout()
    }

    func adopt(primaryAction: UIAction) { addAction(primaryAction, for: .primaryActionTriggered) }

    private func remove(_ events: Event, where matches: (Handler) -> Bool) {
        for index in handlers.indices where matches(handlers[index]) { handlers[index].events.subtract(events) }
        handlers.removeAll { $0.events.isEmpty }
    }
}

extension UIControl: UIContextMenuInteractionDelegate {}
