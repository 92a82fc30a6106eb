import Foundation
import LayoutshotDisplay
import LayoutshotLayout

extension LaidOutScene {
    /// How an element looks at its own size. The same drawing comes back for as long as it is in use.
    ///
    /// - Parameter selection: Nil for the scene's own.
    package func look(of element: LayoutElement, selection: Selection? = nil) throws -> ElementLook {
        let snapped: CGSize = PerAxis { grid.round(element.frame.size[$0]) }.size
        return try look(of: element, size: element.frame.size, snappedSize: snapped, selection: selection, by: cells)
    }

    /// The element drawn at the size of its `viewFrame` and put in its place, with its transform and alpha.
    ///
    /// It must be an element of this scene, but its frame, transform and alpha may have been changed.
    package func layer(for element: ScreenElement, selection: Selection? = nil, wireframe: Bool = false) throws -> Layer
    {
        let frame: CGRect = element.viewFrame
        let isPlain: Bool = element.screenTransform.isIdentity
        let origin = CGPoint(x: grid.round(frame.minX), y: grid.round(frame.minY))
        // Edges are snapped so that neighbours meet. A transformed element has no pixels to keep to.
        let snapped: CGSize = PerAxis { axis in
            let length: CGFloat = grid.round(isPlain ? grid.round(frame.end(axis)) - origin[axis] : frame.size[axis])
            return frame.size[axis] > 0 ? max(length, grid.pixel) : 0
        }.size
        let look: ElementLook = try look(
            of: element.attributes, size: frame.size, snappedSize: snapped,
            selection: selection, by: wireframe ? wireframes : cells)
        let place: Projection =
            isPlain
            ? Projection(tx: origin.x, ty: origin.y)
            : Projection(tx: -snapped.width / 2, ty: -snapped.height / 2).then(Projection(element.screenTransform))
                .then(Projection(tx: frame.midX, ty: frame.midY))
        return Layer(
            .drawing(look.drawing), transform: look.ownTransform?.then(place) ?? place,
            opacity: min(1, element.attributes.alpha * look.ownOpacity))
    }

    /// What is inside each element of `screen` that is an app's own view.
    package func views(on screen: Screen) throws -> [ElementID: [ViewRecord]] {
        var found: [ElementID: [ViewRecord]] = [:]
        for element in screen.elements.map(\.attributes) {
            found[element.id] = try cells.views(in: element, state: items.state(of: element, in: scene.selection))?
                .filter { !$0.isHidden || $0.depth == 0 }
        }
        return found
    }

    private func look(
        of element: LayoutElement, size: CGSize, snappedSize: CGSize, selection: Selection?,
        by renderer: any CellRenderer
    ) throws -> ElementLook {
        var sized: LayoutElement = element
        // Arithmetic on far-scrolled frames leaves noise in their sizes.
        sized.frame.size =
            PerAxis {
                abs(size[$0] - snappedSize[$0]) < 1e-4 ? snappedSize[$0] : (size[$0] * 3e4).rounded() / 3e4
            }.size
        let state: ElementState = items.state(of: element, in: selection ?? scene.selection)
        return try renderer.look(of: sized, size: snappedSize, state: state)
    }
}
