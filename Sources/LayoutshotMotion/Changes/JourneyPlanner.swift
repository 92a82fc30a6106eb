import Foundation
import LayoutshotLayout
import LayoutshotScene

/// Pairs the elements on both sides of a change, and finds where the unpaired ones come from and go to.
struct JourneyPlanner {
    let before: Census
    let after: Census
    let renames: [ElementIdentity: ElementIdentity]
    let step: Timeline.Step
    /// The placement that is asked for final attributes.
    let outgoing: any Placement

    func plan() throws -> [Journey] {
        let formerNames: [ElementIdentity: ElementIdentity] = Dictionary(renames.map { ($1, $0) }) { first, _ in first }
        var paired: Set<Census.Key> = []
        var journeys: [Journey] = []
        for (key, old) in before.nearby {
            let newKey: Census.Key = key.renamed(by: renames)
            if let new = try after.element(for: newKey, searchingFar: before.isInView(old)) {
                paired.insert(newKey)
                journeys += try survive(from: old, to: new, key: newKey)
            } else {
                journeys.append(try leave(old))
            }
        }
        for (key, new) in after.nearby where !paired.contains(key) {
            if let old = try before.element(for: key.renamed(by: formerNames), searchingFar: after.isInView(new)) {
                journeys += try survive(from: old, to: new, key: key)
            } else {
                journeys.append(try arrive(new, key: key))
            }
        }
        return journeys
    }

    /// As in UIKit, a layout that gives a survivor ends of its own gets two copies of it: one leaves, one arrives.
    private func survive(from old: ScreenElement, to new: ScreenElement, key: Census.Key) throws -> [Journey] {
        let end: ScreenElement? = outgoing is any ObservingPlacement ? try layoutsEnd(for: old) : nil
        let start: ScreenElement? = incoming is any ObservingPlacement ? try layoutsStart(for: new) : nil
        let arriving: Journey = Journey(key: key, origin: old, destination: new, start: start ?? old, end: new)
        guard let end, end.frame != new.frame || end.attributes.alpha != new.attributes.alpha else { return [arriving] }
        return [Journey(origin: old, start: old, end: end), arriving]
    }

    private func leave(_ old: ScreenElement) throws -> Journey {
        if let given = step.disappearing, old.attributes.contentItem != nil {
            return Journey(
                origin: old, start: old, end: try apply(given, to: old, in: before), spin: (0, given.rotation))
        }
        return Journey(origin: old, start: old, end: try layoutsEnd(for: old) ?? Self.faded(old))
    }

    private func arrive(_ new: ScreenElement, key: Census.Key) throws -> Journey {
        if let given = step.appearing, new.attributes.contentItem != nil {
            let start: ScreenElement = try apply(given, to: new, in: after)
            return Journey(key: key, destination: new, start: start, end: new, spin: (given.rotation, 0))
        }
        return Journey(key: key, destination: new, start: try layoutsStart(for: new) ?? Self.faded(new), end: new)
    }

    private var incoming: any Placement { after.stage.scrollView.placement }

    private func layoutsStart(for new: ScreenElement) throws -> ScreenElement? {
        guard after.isInView(new), let placement = incoming as? any AnimatedPlacement else { return nil }
        return try placement.initialAttributes(forAppearing: new.attributes).map {
            try Self.view($0, of: new, in: after)
        }
    }

    private func layoutsEnd(for old: ScreenElement) throws -> ScreenElement? {
        guard before.isInView(old), let placement = outgoing as? any AnimatedPlacement else { return nil }
        return try placement.finalAttributes(forDisappearing: old.attributes).map {
            try Self.view($0, of: old, in: before)
        }
    }

    /// Only what can be animated is taken from a layout's answer.
    private static func view(_ answer: LayoutElement, of element: ScreenElement, in census: Census) throws
        -> ScreenElement
    {
        var attributes: LayoutElement = element.attributes
        (attributes.frame, attributes.transform) = (answer.frame, answer.transform)
        attributes.alpha = answer.isHidden ? 0 : answer.alpha
        try attributes.validate(itemCounts: census.stage.scrollView.context.itemCounts)
        return census.view(attributes)
    }

    private static func faded(_ element: ScreenElement) -> ScreenElement {
        var faded: ScreenElement = element
        faded.attributes.alpha = 0
        return faded
    }

    private func apply(_ given: TransitionAttributes, to element: ScreenElement, in census: Census) throws
        -> ScreenElement
    {
        var attributes: LayoutElement = element.attributes
        if let center = given.center { attributes.center = try census.point(center, for: attributes) }
        attributes.frame = attributes.frame.moved(by: given.translation)
        attributes.alpha *= given.alpha
        attributes.transform = Transform.scale(given.scale).then(attributes.transform)
        return census.view(attributes)
    }
}

extension Census {
    /// In the content coordinates of `element`, which an orthogonal section may have scrolled.
    fileprivate func point(_ center: TransitionAttributes.Center, for element: LayoutElement) throws -> CGPoint {
        var box: CGRect = viewport.visibleRect
        switch center {
        case .point(let point): return point
        case .section: box = try frame(ofSection: element.id.section) ?? box
        case .view: break
        }
        var point: CGPoint = CGPoint(x: box.midX, y: box.midY)
        let across: Axis = screen.scrollDirection.cross
        if let offset = element.sidewaysOffset { point[across] = viewport.visibleRect.middle(across) + offset }
        return point
    }
}
