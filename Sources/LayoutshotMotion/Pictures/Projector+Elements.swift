import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene

extension Projector {
    /// Back to front.
    func elementLayers(of composition: Composition) throws -> [Layer] {
        let stage: Stage = composition.moment.stage
        guard case .transition(let transition, let progress) = composition.moment.passage else {
            return try composition.screen.elements.map { try stage.layer(for: $0, wireframe: wireframe) }
        }
        return try composition.travellers.flatMap { traveller -> [Layer] in
            let old: Layer? = try traveller.origin.map { try layer(for: traveller, as: $0, on: transition.stageBefore) }
            let new: Layer? = try traveller.destination.map { try layer(for: traveller, as: $0, on: stage) }
            guard var old, var new, old.content != new.content else { return (new ?? old).map { [$0] } ?? [] }
            // Each lingers, so that little shows through a pair of opaque cells halfway.
            old.opacity *= 1 - progress * progress
            new.opacity *= progress * (2 - progress)
            return [old, new]
        }
    }

    /// The look that `attributes` have on `stage`, at the traveller's place and size.
    private func layer(for traveller: Traveller, as attributes: LayoutElement, on stage: Stage) throws -> Layer {
        var element: ScreenElement = traveller.element
        element.attributes = attributes
        element.attributes.alpha = traveller.element.attributes.alpha
        return try stage.layer(for: element, wireframe: wireframe)
    }
}
