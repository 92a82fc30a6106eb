import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// A page that is more than its collection view, such as an app's controller with its other views.
package protocol HostedPage: AnyObject {
    /// The collection view, in place of the scene's own.
    var container: Container { get }
    /// How much of the page lies around the collection view. `leading` is the left.
    var surround: Insets { get }

    /// Whether the collection view has been moved or resized, or the bars changed, since the page was made.
    func hasChanged() throws -> Bool

    /// What is behind and in front of the elements now.
    ///
    /// - Parameter scale: The picture's pixels to a point.
    func layers(scale: CGFloat) throws -> PageLayers

    /// The views around the elements, as `layers` last drew them.
    func views() throws -> [ViewRecord]
}

extension LaidOutScene {
    /// The scene to take a still from at `position`. An app may rearrange its page as it scrolls, as by collapsing a
    /// header, and is then laid out again.
    package func scrolled(to position: ScrollPosition) throws -> LaidOutScene {
        var latest: LaidOutScene = self
        // The new arrangement moves the content offset, which the app may answer once more.
        for _ in 0..<3 {
            guard let page = latest.hostedPage else { break }
            _ = try latest.screen(at: position)
            guard try page.hasChanged() else { break }
            latest = try latest.layOut(latest.scene, layout: layout, keepingSizes: false)
        }
        return latest
    }
}

/// The views around a collection view's elements, in the page's coordinates.
package struct PageLayers {
    package var behind: Drawing
    package var front: Drawing
    /// What the views around them do to the elements: nil when they are not moved.
    package var transform: Projection?
    package var clips: [Path] = []
    package var opacity: Double = 1
    /// The collection view's background colour.
    package var ground: RGBA?

    package init(behind: Drawing, front: Drawing) {
        self.behind = behind
        self.front = front
    }

    /// `elements` between the other views.
    ///
    /// - Parameters:
    ///   - view: The collection view's frame on the page.
    ///   - stretch: How much longer than on the screen it is, in a picture of the whole content.
    func around(_ elements: [Layer], in view: CGRect, stretch: CGSize) -> [Layer] {
        guard stretch.width > 0 || stretch.height > 0 else {
            var inside: [Layer] = elements
            if transform != nil || opacity < 1 {
                inside = [Layer(.group(inside), transform: transform ?? .identity, opacity: opacity)]
            }
            for clip in clips { inside = [Layer(.group(inside), clip: clip)] }
            return Self.layers(behind: behind.commands) + inside + Self.layers(of: front)
        }
        // The views are cut through the middle of the collection view, and the far half moves to its far end.
        let axis: Axis = stretch.height > 0 ? .vertical : .horizontal
        let cut: CGFloat = (view.start(axis) + (view.size[axis] - stretch[axis]) / 2).rounded()
        func halves(of drawing: Drawing) -> [Layer] {
            guard !drawing.commands.isEmpty else { return [] }
            var near: CGRect = drawing.bounds.union(view)
            var far: CGRect = near
            near.size[axis] = cut - near.start(axis)
            far.origin[axis] = cut
            return [
                Layer(.drawing(drawing), clip: Path(rectangle: near)),
                Layer(
                    .drawing(drawing), transform: Projection(tx: stretch.width, ty: stretch.height),
                    clip: Path(rectangle: far)),
            ]
        }
        var gap: CGRect = view
        gap.origin[axis] = cut
        gap.size[axis] = stretch[axis]
        let filler = Drawing(ground.map { [.fill(Path(rectangle: gap), .solid($0))] } ?? [])
        return halves(of: behind) + Self.layers(of: filler) + [Layer(.group(elements), clip: Path(rectangle: view))]
            + halves(of: front)
    }

    /// Backgrounds get layers of their own. A plain rectangle looks the same wherever it is cut, so the bands of a
    /// picture can be used again as the content scrolls over it.
    private static func layers(behind commands: [Command]) -> [Layer] {
        let rest: ArraySlice<Command> = commands.drop { command in
            guard case .fill(_, .solid) = command else { return false }
            return true
        }
        let grounds: [Layer] = commands.dropLast(rest.count).map { Layer(.drawing(Drawing([$0]))) }
        if rest.count == 1, case .group(let inner, let clip, 1)? = rest.first {
            return grounds + [Layer(.group(layers(behind: inner)), clip: clip)]
        }
        return grounds + layers(of: Drawing(Array(rest)))
    }

    private static func layers(of drawing: Drawing) -> [Layer] {
        drawing.commands.isEmpty ? [] : [Layer(.drawing(drawing))]
    }
}
