import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene

/// A cell that is held or lifted, and its menu. Frames are in the viewport.
struct OpenMenu {
    /// How far a held cell shrinks, and a lifted one grows.
    static let heldScale: CGFloat = 0.96
    private static let liftedScale: CGFloat = 1.05
    private static let gap: CGFloat = 12

    let cell: ScreenElement
    let menu: OfferedAction
    var picture: MenuPicture
    /// Where the open menu is.
    let frame: CGRect
    /// From 0, with the cell in its place, to 1.
    var openness: Double = 0
    /// The cell's scale at an openness of 0.
    var closedScale: CGFloat = 1
    private let lifted: CGRect

    /// The menu goes below the cell, or else above it. Where neither fits, the cell moves up and then shrinks.
    init(_ menu: OfferedAction, of cell: ScreenElement, on laidOut: LaidOutScene) throws {
        let painter = ActionPainter(laidOut)
        self.cell = cell
        self.menu = menu
        picture = try painter.menu(titled: menu.face.title, of: menu.children.map(\.face))
        let area: CGRect = painter.menuArea
        let resting: CGRect = cell.screenFrame
        let taken: CGFloat = menu.children.isEmpty ? 0 : picture.size.height + min(Self.gap, area.height / 16)
        let scale: CGFloat = min(Self.liftedScale, area.width / resting.width, (area.height - taken) / resting.height)
        var lifted: CGRect = Transform.scale(scale).bounds(of: resting).kept(within: area)
        let isAbove: Bool = lifted.maxY + taken > area.maxY && lifted.minY - taken >= area.minY
        if !isAbove { lifted.origin.y = min(lifted.minY, area.maxY - taken - lifted.height) }
        let isCentred: Bool = abs(lifted.midX - area.midX) < 1
        let isAtLeft: Bool = isCentred ? laidOut.scene.direction == .leftToRight : lifted.midX < area.midX
        let corner = CGPoint(
            x: isAtLeft ? lifted.minX : lifted.maxX - picture.size.width,
            y: isAbove ? lifted.minY - taken : lifted.maxY + taken - picture.size.height)
        let place: CGRect = CGRect(origin: corner, size: picture.size).kept(within: area)
        frame = CGRect(origin: PixelGrid(scale: laidOut.scale).round(place.origin), size: place.size)
        self.lifted = lifted
    }

    var rowFrames: [CGRect] { picture.rows.map { $0.moved(by: frame.origin) } }

    /// The point of the menu that it grows from: the nearest to its cell.
    var anchor: CGPoint {
        CGRect(x: lifted.midX, y: lifted.midY, width: 0, height: 0).kept(within: frame).origin
    }

    /// Whether `element` lies over the dimmed page. A separator stays behind.
    func lifts(_ element: ScreenElement) -> Bool {
        element.belongs(to: cell.id) && element.attributes.role != .separator
    }

    func arrange(_ screen: Screen) -> [ScreenElement] {
        let resting: CGRect = cell.screenFrame
        let scale: CGFloat = mix(closedScale, lifted.width / resting.width, openness)
        let from = CGPoint(x: resting.midX, y: resting.midY)
        let to: CGPoint = from.mixed(with: CGPoint(x: lifted.midX, y: lifted.midY), openness)
        let raised: [ScreenElement] = screen.elements.filter(lifts).map { element in
            let own: CGPoint = element.viewCenter
            var moved: ScreenElement = element.displaced(
                by: CGPoint(x: to.x + (own.x - from.x) * scale - own.x, y: to.y + (own.y - from.y) * scale - own.y),
                direction: screen.direction)
            moved.screenTransform = element.screenTransform.then(.scale(scale))
            moved.attributes.transform = element.attributes.transform.then(.scale(scale))
            return moved
        }
        guard openness == 0 else { return screen.elements.filter { !lifts($0) } + raised }
        return screen.elements.map { element in raised.first { $0.id == element.id } ?? element }
    }
}

extension CGRect {
    /// Moved by the least that brings it inside `area`.
    fileprivate func kept(within area: CGRect) -> CGRect {
        var moved: CGRect = self
        for axis in Axis.allCases {
            moved.origin[axis] = Swift.max(Swift.min(start(axis), area.end(axis) - size[axis]), area.start(axis))
        }
        return moved
    }
}
