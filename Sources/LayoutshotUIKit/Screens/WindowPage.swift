import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene

/// An app's window as the page around its main collection view.
final class WindowPage: HostedPage {
    /// Stands where the elements are in the order of drawing, as a fill in a colour that no other has.
    private final class Marker: UIView {
        nonisolated static let paint: Paint = .solid(RGBA(red: -1, green: -1, blue: -1))

        override func paintContent(in context: PaintingContext) -> [Command] {
            [.fill(Path(rectangle: bounds), Self.paint)]
        }
    }

    let container: Container
    let surround: Insets
    private let host: Host
    private let screen: AppScreen
    private let chrome: Chrome?
    private let view: UICollectionView
    private let page: CGRect
    /// Equal drawings are handed out as one object, which the raster cache compares in O(1).
    private var last: PageLayers?
    /// The host's `viewsVersion` when the window was last found as it was at first.
    private var unchangedVersion: Int?
    /// The same when `last` was painted; nil if some view in it scrolls with the content.
    private var paintedVersion: Int?

    @MainActor
    init(of screen: AppScreen, around view: UICollectionView) {
        host = view.host
        self.screen = screen
        self.view = view
        chrome = screen.chrome
        page = screen.window.bounds
        container = view.container
        surround = Self.surround(of: view, in: screen.window)
    }

    func hasChanged() throws -> Bool {
        guard unchangedVersion != host.viewsVersion else { return false }
        let hasChanged: Bool = try host.run { [screen, view, container, surround, chrome] in
            Self.layOut(screen.window, around: view)
            return view.container != container || Self.surround(of: view, in: screen.window) != surround
                || screen.chrome != chrome
        }
        if !hasChanged { unchangedVersion = host.viewsVersion }
        return hasChanged
    }

    /// The elements are left out, since each is laid out when it is drawn.
    @MainActor
    private static func layOut(_ window: UIWindow, around view: UICollectionView) {
        let elements: [UICollectionReusableView] = Array(view.elementViews.shown.values)
        for element in elements { element.isLeftOutOfLayout = true }
        window.layoutIfNeeded()
        for element in elements { element.isLeftOutOfLayout = false }
    }

    @MainActor
    private static func surround(of view: UICollectionView, in window: UIWindow) -> Insets {
        let page: CGRect = window.bounds
        let middle: CGPoint = view.convert(CGPoint(x: view.bounds.midX, y: view.bounds.midY), to: window)
        let frame = CGRect(center: middle, size: view.bounds.size)
        let gaps = Insets(
            top: frame.minY, leading: frame.minX, bottom: page.maxY - frame.maxY, trailing: page.maxX - frame.maxX)
        // Converting from a far-scrolled view leaves noise.
        return gaps.combined(with: .zero) { gap, _ in (gap * 3e4).rounded() / 3e4 }
    }

    func layers(scale: CGFloat) throws -> PageLayers {
        if let last, paintedVersion == host.viewsVersion { return last }
        let isLaidOut: Bool = unchangedVersion == host.viewsVersion
        let (commands, ground, size): ([Command], RGBA?, CGSize) = try host.run { [screen, view] in
            let window: UIWindow = screen.window
            if !isLaidOut { Self.layOut(window, around: view) }
            let marker = Marker(frame: view.bounds)
            view.insertSubview(marker, at: view.subviews.firstIndex { $0 === view.backgroundView }.map { $0 + 1 } ?? 0)
            defer { marker.removeFromSuperview() }
            let look: ElementLook = try ViewPainter.look(of: window, size: window.bounds.size, scale: scale) {
                $0.superview === view && $0 is UICollectionReusableView
            }
            return (look.drawing.commands, view.backgroundColor.map(view.resolve), view.bounds.size)
        }
        let split = CommandSplit(commands, at: Marker.paint)
        if split.isMasked {
            host.warnOfNoEffect("a mask over the main collection view", hint: "its cells are drawn whole")
        }
        var layers = PageLayers(behind: Drawing(split.before), front: Drawing(split.after))
        if let last, last.behind == layers.behind { layers.behind = last.behind }
        if let last, last.front == layers.front { layers.front = last.front }
        layers.ground = ground
        layers.opacity = split.corners == nil ? 0 : split.opacity
        layers.clips = split.clips.filter {
            $0 != Path(rectangle: $0.bounds) || !$0.bounds.insetBy(dx: -0.01, dy: -0.01).contains(page)
        }
        layers.transform = split.corners.flatMap { transform(to: $0, ofSize: size) }
        last = layers
        let standsStill: Bool = try host.run { [view] in
            view.subviews.allSatisfy { $0 is UICollectionReusableView || $0 === view.backgroundView }
                && view.backing.children.count == view.subviews.count
        }
        paintedVersion = standsStill ? host.viewsVersion : nil
        return layers
    }

    func views() throws -> [ViewRecord] {
        try host.run { [screen] in
            screen.window.records { $0 is UICollectionReusableView && $0.superview is UICollectionView }
        }
    }

    /// The map from where the collection view's corners were at first to where they are drawn; nil if they stay.
    ///
    /// - Parameter size: The view's now. Growing it does not stretch its cells.
    private func transform(to corners: [CGPoint], ofSize size: CGSize) -> Projection? {
        let frame = CGRect(origin: page.shrunk(by: surround).origin, size: size)
        guard !frame.isEmpty, zip(frame.corners, corners).contains(where: { abs($0.x - $1.x) + abs($0.y - $1.y) > 0.4 })
        else {
            return nil
        }
        return Projection(tx: -frame.minX, ty: -frame.minY).then(
            Projection(
                a: (corners[1].x - corners[0].x) / frame.width, b: (corners[1].y - corners[0].y) / frame.width,
                c: (corners[3].x - corners[0].x) / frame.height, d: (corners[3].y - corners[0].y) / frame.height,
                tx: corners[0].x, ty: corners[0].y))
    }
}
