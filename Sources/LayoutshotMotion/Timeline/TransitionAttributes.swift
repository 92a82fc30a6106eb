import Foundation
import LayoutshotLayout

/// How a cell or a badge looks just before it appears, or once it has gone, relative to its place in the layout.
public struct TransitionAttributes: Hashable, Sendable {
    /// A place for an element's centre.
    public enum Center: Hashable, Sendable {
        /// The middle of what the bars leave of the view.
        case view
        /// The middle of the element's section, without its header and footer.
        case section
        /// Points in content coordinates.
        case point(CGPoint)
    }

    /// A factor for the element's alpha, from 0 to 1.
    public var alpha: Double
    /// A factor for both axes.
    public var scale: CGFloat
    /// Degrees clockwise.
    public var rotation: CGFloat
    /// Points toward the trailing edge and downward.
    public var translation: CGPoint
    /// Where its centre is before the translation; nil for its own place.
    public var center: Center?

    /// Creates attributes. The defaults fade in place.
    public init(
        alpha: Double = 0, scale: CGFloat = 1, rotation: CGFloat = 0, translation: CGPoint = .zero,
        center: Center? = nil
    ) {
        self.alpha = alpha
        self.scale = scale
        self.rotation = rotation
        self.translation = translation
        self.center = center
    }

    func validate() throws {
        let check = ValueCheck()
        guard (0...1).contains(alpha) else { throw check.failure("alpha is \(alpha.text)", hint: "use 0 to 1") }
        try check.notNegative(scale, "scale")
        try check.finite(rotation, "rotation")
        try check.finite(translation, "translation")
        if case .point(let point) = center { try check.finite(point, "center") }
    }
}
