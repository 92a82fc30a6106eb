import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene

/// Turns frame layouts into pictures of one size.
struct FramePainter {
    /// Points around a device, so that it does not touch the picture's edge.
    private static let bezelMargin: CGFloat = 12

    let timeline: Timeline
    let wireframe: Bool
    let hasBezel: Bool
    /// Points.
    let canvas: CGSize
    /// What lies around the canvas.
    private(set) var stage: Stage?

    /// - Parameter bezel: Any scene on the device that is to be drawn around the screen; nil for none.
    init(timeline: Timeline, wireframe: Bool, bezel: LaidOutScene?, largestScreen: CGSize, isTurned: Bool) {
        self.timeline = timeline
        self.wireframe = wireframe
        hasBezel = bezel != nil
        guard let body = bezel?.framed(DisplayList(size: largestScreen, scale: 1, layers: [])).size else {
            canvas = largestScreen
            return
        }
        var border = CGSize(width: body.width - largestScreen.width, height: body.height - largestScreen.height)
        if isTurned {
            border = CGSize(width: max(border.width, border.height), height: max(border.width, border.height))
        }
        canvas = CGSize(
            width: largestScreen.width + border.width + 2 * Self.bezelMargin,
            height: largestScreen.height + border.height + 2 * Self.bezelMargin)
    }

    /// Puts every picture on a stage, in the colours and the language of the first scene.
    mutating func present(as presentation: Presentation, openingWith laidOut: LaidOutScene) throws {
        let scene: Scene = laidOut.scene
        stage = try Stage(
            presentation, around: canvas, hasBezel: hasBezel, of: laidOut,
            ground: hasBezel ? Self.ground(in: scene.appearance) : scene.theme[.systemBackground])
    }

    func picture(of frameLayout: FrameLayout) throws -> DisplayList {
        let bare: DisplayList = try canvasPicture(of: frameLayout)
        return stage?.present(bare) ?? bare
    }

    private static func ground(in appearance: Appearance) -> RGBA {
        appearance == .dark ? RGBA(44, 44, 48) : RGBA(233, 234, 239)
    }

    private func canvasPicture(of frameLayout: FrameLayout) throws -> DisplayList {
        let laidOut: LaidOutScene = frameLayout.state.laidOut
        let layersOnGround: [Layer] = try formerBackground(in: frameLayout) + elementLayers(of: frameLayout)
        var page: DisplayList = try laidOut.page(of: layersOnGround, on: frameLayout.screen, plain: wireframe)
        page = try covering(page, in: frameLayout)
        page.layers += overlays(on: frameLayout)
        if hasBezel { page = laidOut.framed(page) }
        let layers: [Layer]
        if case .rotation(let old, let outgoing, let frozenPage, let progress) = frameLayout.state.activeChange {
            let former: DisplayList =
                try frozenPage.flatMap { wireframe ? nil : hasBezel ? old.framed($0) : $0 }
                ?? old.displayList(
                    of: outgoing, style: PictureStyle(wireframe: wireframe, bezel: hasBezel),
                    selection: frameLayout.state.selection)
            layers = turn(from: former, to: page, clockwise: laidOut.scene.orientation == .portrait, progress: progress)
        } else {
            guard page.size != canvas else { return page }
            // A window grows from its top left corner.
            layers = [center(page, asLargeAs: laidOut.scene.device.isMac ? largestPage : nil)]
        }
        let ground: RGBA = Self.ground(in: laidOut.scene.appearance)
        let backdrop = Drawing([.fill(Path(rectangle: CGRect(origin: .zero, size: canvas)), .solid(ground))])
        return DisplayList(
            size: canvas, scale: page.scale, layers: (stage == nil ? [Layer(.drawing(backdrop))] : []) + layers,
            scrollDistance: page.scrollDistance)
    }

    private var largestPage: CGSize {
        let margins: CGFloat = hasBezel ? 2 * Self.bezelMargin : 0
        return CGSize(width: canvas.width - margins, height: canvas.height - margins)
    }

    /// - Parameter room: The size of the centred box in whose corner the page lies; nil for the page's own.
    private func center(_ page: DisplayList, asLargeAs room: CGSize? = nil) -> Layer {
        let size: CGSize = room ?? page.size
        let grid = PixelGrid(scale: page.scale)
        let corner = Projection(
            tx: grid.round((canvas.width - size.width) / 2), ty: grid.round((canvas.height - size.height) / 2)
        )
        return Layer(
            .group(page.layers), transform: corner, clip: Path(rectangle: CGRect(origin: .zero, size: page.size)))
    }

    /// Both pages lie on the turning device, each upright at its own end of the turn. The device shrinks as far as its
    /// corners need to stay on the canvas.
    private func turn(from old: DisplayList, to new: DisplayList, clockwise: Bool, progress: Double) -> [Layer] {
        guard progress > 0 else { return [center(old)] }
        let quarter: CGFloat = old.size == new.size ? 0 : clockwise ? 90 : -90
        let box: CGRect = Transform.rotation(degrees: quarter * progress).bounds(
            of: CGRect(origin: .zero, size: old.size))
        let fit: Transform = .scale(min(1, canvas.width / box.width, canvas.height / box.height))
        func layer(_ page: DisplayList, degrees: CGFloat, opacity: Double) -> Layer {
            let place: Projection = Projection(tx: -page.size.width / 2, ty: -page.size.height / 2)
                .then(Projection(fit.then(.rotation(degrees: degrees)))).then(
                    Projection(tx: canvas.width / 2, ty: canvas.height / 2))
            return Layer(
                .group(page.layers), transform: place, opacity: opacity,
                clip: Path(rectangle: CGRect(origin: .zero, size: page.size)))
        }
        return [
            layer(old, degrees: quarter * progress, opacity: 1),
            layer(new, degrees: quarter * (progress - 1), opacity: progress),
        ]
    }
}
