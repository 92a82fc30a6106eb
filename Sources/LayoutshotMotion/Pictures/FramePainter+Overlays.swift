import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene

extension FramePainter {
    private static let touchMarker: Drawing = .init([
        .shadow(Path(circleAt: CGPoint(x: 0, y: 1), radius: 22), RGBA.black.faded(to: 0.25), blur: 6),
        .fill(Path(circleAt: .zero, radius: 22), .solid(RGBA.white.faded(to: 0.55))),
        .stroke(Path(circleAt: .zero, radius: 21.5), .solid(RGBA.white.faded(to: 0.9)), width: 1.5),
    ])

    /// The scroll indicator and the touch markers, where the timeline asks for them.
    func overlays(on frameLayout: FrameLayout) -> [Layer] {
        let isMac: Bool = frameLayout.state.laidOut.scene.device.isMac
        let markers: [Layer] = (timeline.showsTouches ? frameLayout.state.touches : []).map {
            Layer(
                .drawing(!isMac ? Self.touchMarker : $0.isResizing ? Pointer.resizing : Pointer.arrow),
                transform: Projection(tx: $0.center.x, ty: $0.center.y), opacity: $0.opacity
            )
        }
        let axes: [Axis] = timeline.showsScrollIndicator ? Axis.allCases : []
        return axes.flatMap { indicator(on: frameLayout, along: $0) } + markers
    }

    private func indicator(on frameLayout: FrameLayout, along axis: Axis) -> [Layer] {
        let laidOut: LaidOutScene = frameLayout.state.laidOut
        let settings: ScrollSettings = laidOut.observer?.scrollSettings ?? ScrollSettings()
        guard axis == laidOut.scrollView.axis ? settings.showsIndicator : settings.showsIndicatorAcross,
            let lastScroll = frameLayout.state.lastScrollTimes[axis],
            let bar = Self.indicatorFrame(
                on: frameLayout.screen, along: axis,
                insets: settings.indicatorInsets.map {
                    frameLayout.screen.insets.combined(with: laidOut.scrollView.insets, by: -) + $0
                })
        else { return [] }
        let hold: Double = 0.3
        let fade: Double = 0.25
        let opacity: Double = min(1, 1 - (frameLayout.time - lastScroll - hold) / fade)
        guard opacity > 0 else { return [] }
        let isLight: Bool = settings.hasLightIndicator ?? (laidOut.scene.appearance == .dark)
        let grid = PixelGrid(scale: laidOut.scale)
        let ink: RGBA = isLight ? RGBA.white.faded(to: 0.5) : RGBA.black.faded(to: 0.35)
        let shape = Path(rounded: CGRect(origin: .zero, size: grid.round(bar).size), radius: 1.5)
        let place = Projection(tx: grid.round(bar.minX), ty: grid.round(bar.minY))
        return [Layer(.drawing(Drawing([.fill(shape, .solid(ink))])), transform: place, opacity: opacity)]
    }

    /// In the viewport; nil when the content fits. An overscroll squeezes the bar against the end of its track.
    private static func indicatorFrame(on screen: Screen, along axis: Axis, insets given: Insets?) -> CGRect? {
        let insets: Insets = given ?? screen.insets
        let offset: CGFloat = axis == screen.scrollDirection ? screen.position.offset : screen.position.crossOffset
        let gap: CGFloat = 3
        let thickness: CGFloat = 3
        let visible: CGFloat = screen.size[axis] - screen.insets.sum(axis)
        let range: CGFloat = screen.contentSize[axis] - visible
        let track: CGFloat = screen.size[axis] - insets.sum(axis) - 2 * gap
        guard range > 0, track > 0 else { return nil }
        let inside: CGFloat = min(max(offset, 0), range)
        let resting: CGFloat = max(36, track * visible / screen.contentSize[axis])
        let length: CGFloat = min(track, max(7, resting - abs(offset - inside)))
        var origin = CGPoint(
            along: axis, insets.start(axis) + gap + (track - length) * inside / range,
            across: screen.size[axis.cross] - insets.end(axis.cross) - gap - thickness)
        let size = CGSize(along: axis, length, across: thickness)
        if screen.direction == .rightToLeft { origin.x = screen.size.width - origin.x - size.width }
        return CGRect(origin: origin, size: size)
    }
}
