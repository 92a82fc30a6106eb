import Foundation
import LayoutshotLayout
import LayoutshotScene

/// A mistake in one of an element's views, before it is known which element that is.
struct ViewFault {
    let rule: AnyRule
    let view: ViewTree
    /// What to point at, in the element; nil for the view's frame.
    var box: CGRect?
    /// Tells apart the mistakes of one rule in one view.
    let cause: String
    /// What follows the view's name in the message.
    let predicate: String
    let hint: String
    /// The property that differs, for `stale-after-reuse`.
    var property: String?

    /// - Parameter root: The element's own view. One class has one finding, whichever items show it.
    func observation(in element: LayoutElement, of root: ViewTree, at position: ScrollPosition, _ lint: LintContext)
        -> Observation
    {
        var mark: CGRect = box ?? view.frame
        // Marks are mirrored with the screen, and views have been mirrored already.
        if lint.view.direction == .rightToLeft { mark.origin.x = element.frame.width - mark.maxX }
        let isRoot: Bool = view.record.depth == 0
        let subject: String =
            root.kind == .window
            ? view.name : (isRoot ? root.className : "\(root.className)'s \(view.name)") + " in \(lint.name(element))"
        var observation = Observation(
            rule, view: view.name, cause: "\(root.className) \(view.name) \(cause)",
            section: element.id.section < 0 ? nil : element.id.section, message: "\(subject) \(predicate)", hint: hint,
            marks: [mark.moved(by: element.box(scrolling: lint.axis).origin)])
        observation.position = position
        observation.property = property
        return observation
    }
}
