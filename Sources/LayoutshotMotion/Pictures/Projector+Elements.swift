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

    /// The old stage's background as it fades, if the new one's differs, as when a grouped list gives way to a grid.
    func formerBackground(in composition: Composition) throws -> [Layer] {
        guard case .transition(let transition, let progress) = composition.moment.passage else { return [] }
        let grounds: [Layer] = try [transition.stageBefore, composition.moment.stage].map {
            try $0.page(of: [], on: composition.screen, plain: wireframe).layers[0]
        }
        return grounds[0] == grounds[1] ? [] : [Layer(grounds[0].content, opacity: 1 - progress)]
    }

    /// The look that `attributes` have on `stage`, at the traveller's place and size.
    private func layer(for traveller: Traveller, as attributes: LayoutElement, on stage: Stage) throws -> Layer {
        var element: ScreenElement = traveller.element
        element.attributes = attributes
        element.attributes.alpha = traveller.element.attributes.alpha
        return try stage.layer(for: element, wireframe: wireframe)
    }
}
