import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene

/// Elements as they looked at one time and size, for an animation during which they cannot be drawn afresh.
struct FrozenElements {
    private let grid: PixelGrid
    /// Each has its top left corner at the origin.
    private var layers: [ElementID: (layer: Layer, size: CGSize)] = [:]

    init(_ elements: [ScreenElement], on laidOut: LaidOutScene, selection: Selection) throws {
        grid = PixelGrid(scale: laidOut.scale)
        for element in elements {
            var plain: ScreenElement = element
            plain.screenTransform = .identity
            var layer: Layer = try laidOut.layer(for: plain, selection: selection)
            let corner = CGPoint(x: grid.round(element.viewFrame.minX), y: grid.round(element.viewFrame.minY))
            layer.transform = layer.transform.then(Projection(tx: -corner.x, ty: -corner.y))
            if element.attributes.alpha > 0 { layer.opacity /= element.attributes.alpha }
            layers[element.id] = (layer, element.viewFrame.size)
        }
    }

    /// The look that `id` had, at the place of `element` and cut to its size. Nil if it was not on the screen.
    func layer(of id: ElementID, at element: ScreenElement) -> Layer? {
        guard let (frozen, size) = layers[id] else { return nil }
        var layer: Layer = frozen
        let frame: CGRect = element.viewFrame
        if frame.width < size.width - grid.pixel || frame.height < size.height - grid.pixel {
            layer.clip = Path(rectangle: CGRect(origin: .zero, size: frame.size))
        }
        let place: Projection =
            element.screenTransform.isIdentity
            ? Projection(tx: grid.round(frame.minX), ty: grid.round(frame.minY))
            : Projection(tx: -frame.width / 2, ty: -frame.height / 2).then(Projection(element.screenTransform))
                .then(Projection(tx: frame.midX, ty: frame.midY))
        layer.transform = layer.transform.then(place)
        layer.opacity = min(1, layer.opacity * element.attributes.alpha)
        return layer
    }
}
