import Foundation
import LayoutshotLayout

/// The start and the end of one element's animation.
struct ElementTransition {
    /// What the element is known by afterwards; nil if it goes away.
    var key: ElementIndex.Key?
    /// The element in the old layout, which draws it at the start; nil if it appears.
    var origin: ScreenElement?
    /// The element in the new layout, which draws it at the end; nil if it goes away.
    var destination: ScreenElement?
    var start: ScreenElement
    var end: ScreenElement
    /// Degrees that it is turned at the start and at the end besides its transforms, which cannot hold whole turns.
    var spin: (start: CGFloat, end: CGFloat) = (0, 0)

    func moving(at progress: Double, isMirrored: Bool) -> MovingElement {
        var element: ScreenElement = destination ?? start
        let depth: Double = mix(Double(start.attributes.zIndex), Double(end.attributes.zIndex), progress)
        let turn: Transform = .rotation(degrees: mix(spin.start, spin.end, progress) * (isMirrored ? -1 : 1))
        element.viewFrame = start.viewFrame.mixed(with: end.viewFrame, progress)
        element.screenTransform = turn.then(start.screenTransform.mixed(with: end.screenTransform, progress))
        element.attributes.frame = start.frame.mixed(with: end.frame, progress)
        element.attributes.transform = isMirrored ? element.screenTransform.mirrored : element.screenTransform
        element.attributes.alpha = mix(start.attributes.alpha, end.attributes.alpha, progress)
        element.attributes.zIndex = Int(min(max(depth, -9e18), 9e18).rounded())
        return MovingElement(
            element: element, origin: origin?.attributes, destination: destination?.attributes, depth: depth)
    }
}

/// An element at one moment of its animation.
struct MovingElement {
    var element: ScreenElement
    /// What it was in the old scene, and what it becomes in the new.
    let origin: LayoutElement?
    let destination: LayoutElement?
    /// Its z-index before rounding, so that a pile has its order from the first frame on.
    let depth: Double

    /// The element as `destination` has it, if it is a row that has yet to grow to that height.
    func grown(to destination: LayoutElement) -> ScreenElement? {
        let size: CGSize = destination.frame.size
        guard abs(element.viewFrame.width - size.width) < 0.5, element.viewFrame.height < size.height - 0.5 else {
            return nil
        }
        var whole: ScreenElement = element
        whole.attributes = destination
        whole.viewFrame.size = size
        return whole
    }

    /// As on a screen, except that what is leaving lies under its peers.
    func isBehind(_ other: MovingElement) -> Bool {
        let mine: (depth: Double, element: LayoutElement) = rank
        let theirs: (depth: Double, element: LayoutElement) = other.rank
        if mine.depth != theirs.depth { return mine.depth < theirs.depth }
        if mine.element.role == theirs.element.role, (destination == nil) != (other.destination == nil) {
            return destination == nil
        }
        guard mine.element.id != theirs.element.id else { return element.attributes.isBehind(other.element.attributes) }
        return mine.element.isBehind(theirs.element)
    }

    /// A separator that comes or goes lies where its row does, so that it does not cross the rows that slide over that.
    private var rank: (depth: Double, element: LayoutElement) {
        guard element.attributes.role == .separator, origin == nil || destination == nil else {
            return (depth, element.attributes)
        }
        return (0, LayoutElement(.cell(section: element.id.section, item: element.id.item), frame: element.frame))
    }
}
