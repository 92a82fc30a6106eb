import Foundation
import LayoutshotDisplay
import LayoutshotPixels

/// A clip with straight edges on whole pixels, such as a device's screen. Only its corners need a mask.
struct Window: Hashable, Sendable {
    private(set) var box: PixelRect
    /// What lies between the corners on both axes.
    private(set) var core: PixelRect
    /// A rectangle that reaches diagonally into the corners, and stops short of their curves.
    private(set) var inner: PixelRect

    init(rectangle: PixelRect) {
        box = rectangle
        core = rectangle
        inner = rectangle
    }

    /// Nil for any other clip.
    init?(_ clip: Path, map: Projection) {
        guard map.isUpright, let rows = clip.fullRows, let columns = clip.fullColumns else { return nil }
        let bounds: CGRect = map.bounds(of: clip.bounds)
        guard let box = PixelRect(exactly: bounds, within: PixelRect(around: bounds)) else { return nil }
        self.box = box
        core = PixelRect(around: map.bounds(of: rows.intersection(columns))).grown(x: -1, y: -1)
        guard !core.isEmpty else { return nil }
        let depth: CGFloat = clip.depthOfOutline
        let clear: PixelRect = PixelRect(around: map.bounds(of: clip.bounds.insetBy(dx: depth, dy: depth))).grown(
            x: -1, y: -1)
        inner = clear.contains(core) ? clear : core
    }

    /// The rows between the corners.
    var waist: PixelRect { PixelRect(x: box.x, y: core.y, width: box.width, height: core.height) }

    /// Whether the clip takes nothing from `region`.
    func shows(_ region: PixelRect) -> Bool {
        waist.contains(region) || inner.contains(region)
            || PixelRect(x: core.x, y: box.y, width: core.width, height: box.height).contains(region)
    }

    func moved(x: Int, y: Int) -> Window {
        var moved: Window = self
        moved.box = box.moved(x: x, y: y)
        moved.core = core.moved(x: x, y: y)
        moved.inner = inner.moved(x: x, y: y)
        return moved
    }
}

extension RasterPlan {
    /// The window of a picture that shows a screen in a device or on a backdrop, and where its node stands; nil for any
    /// other picture.
    ///
    /// It is large, and hides all that is behind it, which is more than plain colours.
    var screen: (window: Window, index: Int)? {
        for (index, node) in nodes.enumerated() where node.opacity == 255 && node.box.area > page.area / 16 {
            guard case .group(let inner, let mask) = node.content, let window = mask?.window,
                page.contains(window.box), inner.first?.hides(window.box) == true,
                nodes[..<index].contains(where: { if case .sprite = $0.content { true } else { false } })
            else { continue }
            return (window, index)
        }
        return nil
    }

    /// What stands still to the left and the right of `window`, and between those what scrolls. The columns
    /// outside its `inner` are apart, so that the corners spoil little. Each strip starts with the row above it.
    func columns(around window: Window, scrolledBy distance: Int) -> [[Strip]] {
        let edges: [Int] = [page, window.box, window.inner].flatMap { [$0.x, $0.maxX] }.sorted()
        return zip(edges, edges.dropFirst()).filter { $0 < $1 }.map { left, right in
            let scrolls: Bool = left >= window.box.x && right <= window.box.maxX
            return Strip(nodes, in: PixelRect(left: left, top: -1, right: right, bottom: page.height))
                .split(height: scrolls ? PNGBand.height : 256, offset: scrolls ? distance : 0, overlap: 1)
        }
    }
}
