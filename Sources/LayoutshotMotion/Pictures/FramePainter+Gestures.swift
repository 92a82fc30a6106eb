import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene

extension FramePainter {
    /// The elements during a gesture, with what it draws among them. A lifted cell is left to `covering`.
    func elementLayers(of frameLayout: FrameLayout, during gesture: ActiveGesture) throws -> [Layer] {
        let laidOut: LaidOutScene = frameLayout.state.laidOut
        let layers: [Layer] = try frameLayout.screen.elements.flatMap { element -> [Layer] in
            if case .menu(let menu) = gesture, menu.openness > 0, menu.lifts(element) { return [] }
            let layer: Layer = try layer(for: element, in: frameLayout)
            switch gesture {
            case .swipe(let row) where element.belongs(to: row.cell.id):
                let actions: [Command] = element.id == row.cell.id ? try row.commands(on: laidOut) : []
                return row.framing(layer, over: actions, on: laidOut)
            // UIKit gives a dragged cell a shadow in a list only.
            case .drag(let dragged)
            where element.id == dragged.id && (!laidOut.runsApp || element.attributes.list != nil):
                return raising(layer, size: element.viewFrame.size, by: dragged.lift, rounds: false, on: laidOut)
            default: return [layer]
            }
        }
        guard case .rubberBand(let rect) = gesture else { return layers }
        let tint: RGBA = laidOut.scene.theme[.tintColor]
        let box: CGRect = PixelGrid(scale: laidOut.scale).round(rect)
        let outline = Path(rectangle: box.insetBy(dx: -0.5, dy: -0.5))
        let band = Drawing([
            .fill(Path(rectangle: box), .solid(tint.faded(to: 0.18))),
            .stroke(outline, .solid(tint.faded(to: 0.8)), width: 1),
        ])
        return layers + [Layer(.drawing(band))]
    }

    /// `page` dimmed under a lifted cell and its menu, if there is one.
    func covering(_ page: DisplayList, in frameLayout: FrameLayout) throws -> DisplayList {
        guard case .menu(let menu) = frameLayout.state.gesture, menu.openness > 0 else { return page }
        let laidOut: LaidOutScene = frameLayout.state.laidOut
        let box = CGRect(origin: .zero, size: page.size)
        let veil: RGBA = RGBA.black.faded(to: laidOut.scene.appearance == .dark ? 0.5 : 0.2)
        let blur: [Command] = ActionPainter(laidOut).hasGlass ? [] : [.backdrop(box, blur: 20)]
        var layers: [Layer] = [
            Layer(.drawing(Drawing(blur + [.fill(Path(rectangle: box), .solid(veil))])), opacity: menu.openness)
        ]
        for element in frameLayout.screen.elements where menu.lifts(element) {
            let layer: Layer = try layer(for: element, in: frameLayout)
            layers +=
                element.id == menu.cell.id
                ? raising(layer, size: element.viewFrame.size, by: menu.openness, rounds: true, on: laidOut) : [layer]
        }
        if !menu.menu.children.isEmpty {
            let place: Projection = Projection(tx: menu.frame.minX - menu.anchor.x, ty: menu.frame.minY - menu.anchor.y)
                .then(Projection(Transform.scale(mix(0.2, 1, menu.openness))))
                .then(Projection(tx: menu.anchor.x, ty: menu.anchor.y))
            layers.append(Layer(.drawing(menu.picture.drawing), transform: place, opacity: menu.openness))
        }
        return DisplayList(
            size: page.size, scale: page.scale, layers: page.layers + layers, scrollDistance: page.scrollDistance)
    }

    private func layer(for element: ScreenElement, in frameLayout: FrameLayout) throws -> Layer {
        try frameLayout.state.laidOut.layer(for: element, selection: frameLayout.state.selection, wireframe: wireframe)
    }

    /// A cell on a ground of its own shape, with a shadow.
    ///
    /// - Parameter rounds: Whether a cell with square corners gets round ones.
    private func raising(_ layer: Layer, size: CGSize, by lift: Double, rounds: Bool, on laidOut: LaidOutScene)
        -> [Layer]
    {
        let box = CGRect(origin: .zero, size: size)
        var cell: Layer = layer
        var outline: Path?
        if case .drawing(let drawing) = layer.content {
            outline = Self.roundedOutline(of: drawing.commands, filling: box)
        }
        let shape: Path = outline ?? Path(rounded: box, radius: rounds ? 12 * lift : 0)
        if rounds, outline == nil { cell.clip = shape }
        let ground = Drawing([
            .shadow(of: shape, color: RGBA.black.faded(to: 0.25), offset: CGPoint(x: 0, y: 6), blur: 20),
            .fill(shape, .solid(laidOut.scene.theme[.secondarySystemGroupedBackground])),
        ])
        return [Layer(.drawing(ground), transform: layer.transform, opacity: lift * layer.opacity), cell]
    }

    /// The first shape that fills a cell and is not a plain rectangle.
    private static func roundedOutline(of commands: [Command], filling box: CGRect) -> Path? {
        for command in commands.prefix(3) {
            var shape: Path?
            if case .fill(let path, _) = command { shape = path }
            if case .group(_, let clip, _) = command { shape = clip }
            if let shape, shape.rectangle == nil, shape.bounds.insetBy(dx: -1, dy: -1).contains(box) { return shape }
            if case .group(let inner, _, _) = command, let found = roundedOutline(of: inner, filling: box) {
                return found
            }
        }
        return nil
    }
}

extension SwipedRow {
    func commands(on laidOut: LaidOutScene) throws -> [Command] {
        try actionFrames.enumerated().flatMap { index, frame in
            try ActionPainter(laidOut).commands(
                ofSwipeAction: actions[index].face, in: frame, width: widths[index], isPressed: index == pressed)
        }
    }

    /// A part of the row over its actions. Before iOS 26, both are cut to the row's own place and corners.
    fileprivate func framing(_ layer: Layer, over actions: [Command], on laidOut: LaidOutScene)
        -> [Layer]
    {
        let layers: [Layer] = (actions.isEmpty ? [] : [Layer(.drawing(Drawing(actions)))]) + [layer]
        guard !ActionPainter(laidOut).hasGlass, openness > 0, let list = cell.attributes.list else { return layers }
        let radii: [CGFloat] = [list.topRadius, list.topRadius, list.bottomRadius, list.bottomRadius]
        return [
            Layer(.group(layers), clip: Path(rounded: grid.round(cell.viewFrame), radii: radii, curve: .continuous))
        ]
    }
}
