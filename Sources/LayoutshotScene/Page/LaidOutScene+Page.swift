import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// What a picture shows besides, or instead of, the elements' own looks.
public struct PictureStyle: Hashable, Sendable {
    /// Whether elements are outlines with their names, in place of their templates.
    public var wireframe: Bool
    /// Whether outlines of groups, index paths, sizes, insets and gaps are drawn over the picture.
    public var annotate: Bool
    /// Whether the device is drawn around the picture, on a clear ground.
    public var bezel: Bool

    /// Creates a style. The default is the screen as a user sees it.
    public init(wireframe: Bool = false, annotate: Bool = false, bezel: Bool = false) {
        self.wireframe = wireframe
        self.annotate = annotate
        self.bezel = bezel
    }
}

extension LaidOutScene {
    /// The picture of a screen of this scene, or of its whole content.
    ///
    /// - Parameter selection: Nil for the scene's own.
    package func displayList(of screen: Screen, style: PictureStyle = PictureStyle(), selection: Selection? = nil)
        throws -> DisplayList
    {
        let elements: [Layer] = try screen.elements.map {
            try layer(for: $0, selection: selection, wireframe: style.wireframe)
        }
        var page: DisplayList = try page(of: elements, on: screen, plain: style.wireframe)
        if style.annotate { page.layers += try annotations(on: screen, overWireframe: style.wireframe) }
        return style.bezel ? framed(page) : page
    }

    /// The background, then `elements`, then the overlays and the bars as they are at the screen's offset.
    ///
    /// - Parameters:
    ///   - elements: Layers from any scene, back to front.
    ///   - screen: Gives the size and the offset; its own elements are not drawn.
    ///   - plain: Whether the scene's background gives way to the system's, as in a wireframe.
    package func page(of elements: [Layer], on screen: Screen, plain: Bool = false) throws -> DisplayList {
        let box = CGRect(origin: .zero, size: screen.size)
        let background: Drawing =
            try plain
            ? Drawing([.fill(Path(rectangle: box), .solid(scene.theme[.systemBackground]))])
            : drawing(of: .background(screen.size)) {
                [
                    .fill(
                        Path(rectangle: box),
                        Paint(gradient: try backgroundColors(), angle: scene.background?.angle ?? 180, in: box))
                ]
            }
        let stretch: CGSize = PerAxis { max(0, grid.round(screen.size[$0] - pageSize[$0])) }.size
        let ground = Layer(.drawing(background))
        let views: PageLayers? = plain ? nil : try hostedPage?.layers(scale: scale)
        func surrounded(_ layers: [Layer]) -> [Layer] {
            views?.around(layers, in: scrollView.viewFrame(on: screen), stretch: stretch) ?? layers
        }
        var content: [Layer] = surrounded(elements)
        var chrome: [(part: PagePart, layer: Layer)] = try chromeLayers(
            over: screen, behind: BehindBars(background: ground, content: content, images: measurers.images))
        if let edge = chrome.firstIndex(where: \.part.isTopBacking) {
            if let views, scene.os == .v26, scene.chrome?.navigation.scrolledColor == nil, views.transform == nil {
                // On iOS 26 it is the scroll view that fades under the bar, and not the views around it.
                content = surrounded(elements + [chrome.remove(at: edge).layer])
            } else if let held = heldSection(on: screen) {
                // A pinned section lies on the bars' backing, and is cut off at the bars when the next pushes it.
                let below = CGRect(origin: CGPoint(x: 0, y: bars.collapsedBottom), size: screen.size)
                let pinned = Layer(.group(content.suffix(held.pinnedCount)), clip: Path(rectangle: below))
                content = content.dropLast(held.pinnedCount) + [chrome.remove(at: edge).layer, pinned]
            }
        }
        return DisplayList(
            size: screen.size, scale: scale,
            layers: try [ground] + content + overlays(on: screen).map(\.layer) + chrome.map(\.layer),
            scrollDistance: screen.contentOffset.y)
    }
}
