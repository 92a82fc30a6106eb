import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene

extension FramePainter {
    /// Back to front.
    func elementLayers(of frameLayout: FrameLayout) throws -> [Layer] {
        if let gesture = frameLayout.state.gesture { return try elementLayers(of: frameLayout, during: gesture) }
        let laidOut: LaidOutScene = frameLayout.state.laidOut
        let selection: Selection = frameLayout.state.selection
        guard case .transition(let transition, let progress) = frameLayout.state.activeChange else {
            return try frameLayout.screen.elements.map {
                try laidOut.layer(for: $0, selection: selection, wireframe: wireframe)
            }
        }
        return try frameLayout.movingElements.flatMap { moving -> [Layer] in
            let old: Layer? = try moving.origin.flatMap {
                if let frozen = transition.frozenElements, !wireframe {
                    return frozen.layer(of: $0.id, at: moving.element)
                }
                return try layer(for: moving, as: $0, on: transition.sceneBefore, selection: transition.selectionBefore)
            }
            let new: Layer? = try moving.destination.flatMap {
                guard transition.frozenElements != nil, !wireframe, let whole = moving.grown(to: $0) else {
                    return try layer(for: moving, as: $0, on: laidOut, selection: selection)
                }
                // Constraints would squeeze a growing row's content, or conflict, so it is uncovered instead.
                return try FrozenElements([whole], on: laidOut, selection: selection).layer(
                    of: $0.id, at: moving.element)
            }
            guard var old, var new, old.content != new.content else { return (new ?? old).map { [$0] } ?? [] }
            // Each lingers, so that little shows through a pair of opaque cells halfway.
            old.opacity *= 1 - progress * progress
            new.opacity *= progress * (2 - progress)
            return [old, new]
        }
    }

    /// The old scene's background as it fades, if the new one's differs, as when a grouped list gives way to a grid.
    func formerBackground(in frameLayout: FrameLayout) throws -> [Layer] {
        guard case .transition(let transition, let progress) = frameLayout.state.activeChange,
            transition.frozenElements == nil
        else { return [] }
        let grounds: [Layer] = try [transition.sceneBefore, frameLayout.state.laidOut].map {
            try $0.page(of: [], on: frameLayout.screen, plain: wireframe).layers[0]
        }
        return grounds[0] == grounds[1] ? [] : [Layer(grounds[0].content, opacity: 1 - progress)]
    }

    /// The look that `attributes` have on `laidOut`, at the moving element's place and size.
    private func layer(
        for moving: MovingElement, as attributes: LayoutElement, on laidOut: LaidOutScene, selection: Selection
    ) throws
        -> Layer
    {
        var element: ScreenElement = moving.element
        element.attributes = attributes
        element.attributes.alpha = moving.element.attributes.alpha
        return try laidOut.layer(for: element, selection: selection, wireframe: wireframe)
    }
}
