import Foundation

/// Lets carousels that tick as they snap compile. Asking for a tick gives a warning.
open class UIFeedbackGenerator: NSObject {
    open func prepare() {}

    func warn() { Host.current.warnOfNoEffect("haptic feedback", hint: "it does not change the picture") }
}

open class UISelectionFeedbackGenerator: UIFeedbackGenerator {
    open func selectionChanged() { warn() }
}

open class UIImpactFeedbackGenerator: UIFeedbackGenerator {
    public enum FeedbackStyle: Int, Sendable { case light, medium, heavy, soft, rigid }

    public init(style: FeedbackStyle = .medium) {}

    open func impactOccurred() { warn() }
}
