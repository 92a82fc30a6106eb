import Foundation

/// An object that is held weakly, and the method to call on it.
private struct Recipient: @unchecked Sendable {
    weak var target: AnyObject?
    let selector: Selector

    func send(_ argument: Any?) {
        let argument = Confined(value: argument)
        InlineMainActor.run { selector.send(to: target, sender: argument.value) }
    }
}

extension NotificationCenter {
    private struct Observation {
        weak var observer: AnyObject?
        let name: Notification.Name?
        let center: NotificationCenter
        let token: any NSObjectProtocol
    }

    private static let lock: NSLock = .init()
    nonisolated(unsafe) private static var observations: [Observation] = []

    public func addObserver(_ observer: Any, selector: Selector, name: Notification.Name?, object: Any?) {
        let recipient = Recipient(target: observer as AnyObject, selector: selector)
        let token: any NSObjectProtocol = addObserver(forName: name, object: object, queue: nil) { recipient.send($0) }
        Self.removeObservations { $0.observer == nil }
        Self.lock.withLock {
            Self.observations.append(Observation(observer: recipient.target, name: name, center: self, token: token))
        }
    }

    /// Not for apps to call. Foundation's own `removeObserver` knows only of blocks.
    public func _removeObserver(_ observer: Any, name: Notification.Name?, object: Any?) {
        removeObserver(observer, name: name, object: object)
        let removed = observer as AnyObject
        Self.removeObservations { $0.center === self && $0.observer === removed && (name == nil || $0.name == name) }
    }

    private static func removeObservations(where isRemoved: (Observation) -> Bool) {
        lock.withLock {
            observations.removeAll { observation in
                guard isRemoved(observation) else { return false }
                observation.center.removeObserver(observation.token)
                return true
            }
        }
    }
}

// No time passes in a picture, so a timer is never scheduled. Its `fire()` works.
extension Timer {
    public convenience init(timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool)
    {
        let recipient = Recipient(target: target as AnyObject, selector: selector)
        self.init(timeInterval: timeInterval, repeats: repeats) { recipient.send($0) }
    }

    @discardableResult
    public static func scheduledTimer(
        timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
    ) -> Timer {
        Timer(timeInterval: timeInterval, target: target, selector: selector, userInfo: userInfo, repeats: repeats)
    }
}

extension NSObjectProtocol {
    /// The method's result is always nil.
    @discardableResult
    public func perform(_ selector: Selector!, with object: Any! = nil) -> Unmanaged<AnyObject>! {
        Recipient(target: self, selector: selector).send(object)
        return nil
    }
}
