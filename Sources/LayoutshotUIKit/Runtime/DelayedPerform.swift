import Foundation

/// A message that waits on the scene's clock.
@MainActor
private final class DelayedPerform {
    static var waiting: [DelayedPerform] = []

    weak var target: NSObject?
    let selector: Selector

    init(target: NSObject, selector: Selector) {
        self.target = target
        self.selector = selector
    }
}

@MainActor
extension NSObject {
    @preconcurrency
    public func perform(_ selector: Selector, with object: Any?, afterDelay delay: TimeInterval) {
        let message = DelayedPerform(target: self, selector: selector)
        DelayedPerform.waiting = DelayedPerform.waiting.filter { $0.target != nil } + [message]
        DispatchQueue.main._asyncAfter(deadline: .now() + delay) {
            guard let index = DelayedPerform.waiting.firstIndex(where: { $0 === message }) else { return }
            DelayedPerform.waiting.remove(at: index)
            selector.send(to: self, sender: object)
        }
    }

    /// Cancels whatever its argument was.
    @preconcurrency
    public static func cancelPreviousPerformRequests(
        withTarget target: Any, selector: Selector? = nil, object: Any? = nil
    ) {
        DelayedPerform.waiting.removeAll { $0.target === target as AnyObject && $0.selector == selector ?? $0.selector }
    }
}
