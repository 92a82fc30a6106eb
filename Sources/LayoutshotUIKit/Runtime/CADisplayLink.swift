import Foundation

/// A timer for the screen's frames. It never fires, since a picture shows one moment.
open class CADisplayLink: NSObject {
    open var isPaused: Bool = false { didSet { warnIfRunning() } }
    open var preferredFramesPerSecond: Int = 0

    private var isScheduled: Bool = false

    public init(target: Any, selector: Selector) {}

    open var duration: CFTimeInterval { 1 / 60 }
    open var timestamp: CFTimeInterval { 0 }
    open var targetTimestamp: CFTimeInterval { duration }

    open func add(to runLoop: RunLoop, forMode mode: RunLoop.Mode) {
        isScheduled = true
        warnIfRunning()
    }

    open func remove(from runLoop: RunLoop, forMode mode: RunLoop.Mode) { isScheduled = false }
    open func invalidate() { isScheduled = false }

    private func warnIfRunning() {
        guard isScheduled, !isPaused else { return }
        Host.current.warnOfNoEffect("CADisplayLink", hint: "what it would animate stays as it was at the start")
    }
}
