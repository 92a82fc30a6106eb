import Foundation
import LayoutshotLayout
import LayoutshotScene

/// Pairs the elements on both sides of a change, and finds where the unpaired ones come from and go to.
struct TransitionPlanner {
    let before: ElementIndex
    let after: ElementIndex
    let renames: [ElementIdentity: ElementIdentity]
    let step: Timeline.Step
    /// The placement that is asked for final attributes.
    let outgoing: any Placement
    /// Whether what arrives starts under the old offset, and what leaves ends under the new. That is how UIKit shows
    /// an update, since it animates the view's bounds too.
    var endsScrollAlong: Bool = false

    func plan() throws -> [ElementTransition] {
        let formerNames: [ElementIdentity: ElementIdentity] = Dictionary(renames.map { ($1, $0) }) { first, _ in first }
        var paired: Set<ElementIndex.Key> = []
        var motions: [ElementTransition] = []
        for (key, old) in before.nearby {
            let newKey: ElementIndex.Key = key.renamed(by: renames)
            if let new = try after.element(for: newKey, searchingFar: before.isInView(old)) {
                paired.insert(newKey)
                motions += try survive(from: old, to: new, key: newKey)
            } else {
                motions.append(try leave(old))
            }
        }
        for (key, new) in after.nearby where !paired.contains(key) {
            if let old = try before.element(for: key.renamed(by: formerNames), searchingFar: after.isInView(new)) {
                motions += try survive(from: old, to: new, key: key)
            } else {
                motions.append(try arrive(new, key: key))
            }
        }
        return motions
    }

    /// A survivor is seen once, unless its layout fades it out: then one copy leaves and another arrives.
    private func survive(from old: ScreenElement, to new: ScreenElement, key: ElementIndex.Key) throws
        -> [ElementTransition]
    {
        let end: ScreenElement? = outgoing is any ObservingPlacement ? try layoutsEnd(for: old) : nil
        let start: ScreenElement? = incoming is any ObservingPlacement ? try layoutsStart(for: new) : nil
        let arriving = ElementTransition(
            key: key, origin: old, destination: new, start: start ?? old, end: new)
        guard let end, end.attributes.alpha == 0, new.attributes.alpha > 0 else { return [arriving] }
        return [ElementTransition(origin: old, start: old, end: end), arriving]
    }

    private func leave(_ old: ScreenElement) throws -> ElementTransition {
        if let given = step.disappearing, old.attributes.contentItem != nil {
            return ElementTransition(
                origin: old, start: old, end: try apply(given, to: old, in: before), spin: (0, given.rotation))
        }
        return ElementTransition(origin: old, start: old, end: try layoutsEnd(for: old) ?? faded(old, in: after))
    }

    private func arrive(_ new: ScreenElement, key: ElementIndex.Key) throws -> ElementTransition {
        if let given = step.appearing, new.attributes.contentItem != nil {
            let start: ScreenElement = try apply(given, to: new, in: after)
            return ElementTransition(key: key, destination: new, start: start, end: new, spin: (given.rotation, 0))
        }
        return ElementTransition(
            key: key, destination: new, start: try layoutsStart(for: new) ?? faded(new, in: before), end: new)
    }

    private var incoming: any Placement { after.laidOut.scrollView.placement }

    private func layoutsStart(for new: ScreenElement) throws -> ScreenElement? {
        guard after.isInView(new), let placement = incoming as? any AnimatedPlacement else { return nil }
        return try placement.initialAttributes(forAppearing: new.attributes).map {
            try (endsScrollAlong ? before : after).view(Self.taking($0, for: new, in: after))
        }
    }

    private func layoutsEnd(for old: ScreenElement) throws -> ScreenElement? {
        guard before.isInView(old), let placement = outgoing as? any AnimatedPlacement else { return nil }
        return try placement.finalAttributes(forDisappearing: old.attributes).map {
            try (endsScrollAlong ? after : before).view(Self.taking($0, for: old, in: before))
        }
    }

    private static func taking(_ answer: LayoutElement, for element: ScreenElement, in elementIndex: ElementIndex)
        throws -> LayoutElement
    {
        var attributes: LayoutElement = element.attributes
        try attributes.take(animatedPartsOf: answer, itemCounts: elementIndex.laidOut.scrollView.context.itemCounts)
        return attributes
    }

    /// - Parameter otherSide: The side of the change that the element is not on.
    private func faded(_ element: ScreenElement, in otherSide: ElementIndex) -> ScreenElement {
        var faded: ScreenElement = endsScrollAlong ? otherSide.view(element.attributes) : element
        faded.attributes.alpha = 0
        return faded
    }

    private func apply(_ given: TransitionAttributes, to element: ScreenElement, in elementIndex: ElementIndex) throws
        -> ScreenElement
    {
        var attributes: LayoutElement = element.attributes
        if let center = given.center { attributes.center = try elementIndex.point(center, for: attributes) }
        attributes.frame = attributes.frame.moved(by: given.translation)
        attributes.alpha *= given.alpha
        attributes.transform = Transform.scale(given.scale).then(attributes.transform)
        return elementIndex.view(attributes)
    }
}

extension LayoutElement {
    /// Only what can be animated is taken from a layout's answer.
    mutating func take(animatedPartsOf answer: LayoutElement, itemCounts: [Int]) throws {
        frame = answer.frame
        transform = answer.transform
        alpha = answer.isHidden ? 0 : answer.alpha
        try validate(itemCounts: itemCounts)
    }
}

extension ElementIndex {
    /// In the content coordinates of `element`, which an orthogonal section may have scrolled.
    fileprivate func point(_ center: TransitionAttributes.Center, for element: LayoutElement) throws -> CGPoint {
        var box: CGRect = viewport.visibleRect
        switch center {
        case .point(let point): return point
        case .section: box = try frame(ofSection: element.id.section) ?? box
        case .view: break
        }
        var point = CGPoint(x: box.midX, y: box.midY)
        let across: Axis = screen.scrollDirection.cross
        if let offset = element.sidewaysOffset { point[across] = viewport.visibleRect.middle(across) + offset }
        return point
    }
}
