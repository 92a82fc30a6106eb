import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// One of the scene's overlays on a screen.
package struct PlacedOverlay {
    package let name: String
    package let look: ElementLook
    /// The room that the bars leave at rest, moved with the edge that the overlay keeps to. The look fills it.
    package let room: CGRect

    var layer: Layer { Layer(.drawing(look.drawing), transform: Projection(tx: room.minX, ty: room.minY)) }
}

/// Something that is drawn over the content and does not scroll with it.
package struct FixedPart: Hashable, Sendable {
    package let name: String
    /// In the page's points.
    package let frame: CGRect
}

extension LaidOutScene {
    /// Back to front. One at the top follows a large title that scrolls away; one at the bottom goes to the end of a
    /// picture of the whole content.
    package func overlays(on screen: Screen) throws -> [PlacedOverlay] {
        guard !scene.overlays.isEmpty else { return [] }
        let safe: CGRect = grid.round(CGRect(origin: .zero, size: bars.size).shrunk(by: bars.safeArea))
        let looks: [ElementLook] =
            try overlayLooks
            ?? scene.overlays.enumerated().map { try overlayRenderer.look(of: $1.placed, number: $0, size: safe.size) }
        overlayLooks = looks
        let collapsed: CGFloat = bars.collapsed(at: screen.verticalOffset)
        return scene.overlays.enumerated().map { number, overlay in
            let across: CGFloat = overlay.align.fraction(along: .horizontal)
            let down: CGFloat = overlay.align.fraction(along: .vertical)
            let shift = CGPoint(
                x: (screen.size.width - bars.size.width) * (isMirrored ? 1 - across : across),
                y: (screen.size.height - bars.size.height) * down - collapsed * (1 - down))
            return PlacedOverlay(
                name: overlay.name(number: number), look: looks[number], room: safe.moved(by: grid.round(shift)))
        }
    }

    /// The overlays and the bars, back to front, so that a change in a picture can be put down to one.
    package func fixedParts(on screen: Screen) throws -> [FixedPart] {
        var parts: [FixedPart] = try overlays(on: screen).filter { !$0.look.drawing.bounds.isNull }.map {
            FixedPart(name: $0.name, frame: $0.look.drawing.bounds.moved(by: $0.room.origin))
        }
        let stretch: CGFloat = screen.size.height - bars.size.height
        let areas: [(isShown: Bool, name: String, frame: CGRect)] = [
            (bars.navigationHeight > 0, "navigation bar", bars.navigationArea(at: screen.verticalOffset)),
            (bars.showsStatusBar, "status bar", bars.statusArea),
            (bars.tabHeight > 0, "tab bar", bars.tabArea.offsetBy(dx: 0, dy: stretch)),
            (bars.showsHomeIndicator, "home indicator", bars.homeIndicator.offsetBy(dx: 0, dy: stretch)),
        ]
        for area in areas where area.isShown { parts.append(FixedPart(name: area.name, frame: area.frame)) }
        return parts
    }
}

extension Screen {
    /// How far the content has scrolled under the top bars.
    var verticalOffset: CGFloat { scrollDirection == .vertical ? position.offset : 0 }
}
