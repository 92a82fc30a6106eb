import Foundation

/// A timer for the screen's frames. It never fires, since a picture shows one moment.
open class CADisplayLink: NSObject {
    open var isPaused: Bool = false
    open var preferredFramesPerSecond: Int = 0

    public init(target: Any, selector: Selector) {}

    open var duration: CFTimeInterval { 1 / 60 }
    open var timestamp: CFTimeInterval { 0 }
    open var targetTimestamp: CFTimeInterval { duration }

    open func add(to runLoop: RunLoop, forMode mode: RunLoop.Mode) {
        Host.current.warnOfNoEffect("CADisplayLink", hint: "what it would animate stays as it was at the start")
    }

    open func remove(from runLoop: RunLoop, forMode mode: RunLoop.Mode) {}
    open func invalidate() {}
}
