import Foundation
import LayoutshotLayout
import LayoutshotScene

/// What a gesture adds to a frame. A menu and a swiped row outlast their steps.
enum ActiveGesture {
    /// In the viewport.
    case rubberBand(CGRect)
    case menu(OpenMenu)
    case swipe(SwipedRow)
    case drag(DraggedCell)

    /// What `choose` can pick from, and where each is in the viewport; nil when nothing is open.
    var offered: [(action: OfferedAction, frame: CGRect)]? {
        switch self {
        case .menu(let menu): Array(zip(menu.menu.children, menu.rowFrames))
        case .swipe(let row): Array(zip(row.actions, row.actionFrames))
        case .rubberBand, .drag: nil
        }
    }

    /// The menu or the row, open by a share from 0 to 1.
    func opened(by openness: Double) -> ActiveGesture {
        switch self {
        case .menu(var menu):
            menu.openness = openness
            return .menu(menu)
        case .swipe(var row):
            row.openness = openness
            return .swipe(row)
        case .rubberBand, .drag: return self
        }
    }

    /// The elements of `screen` where the gesture has them, back to front.
    func arrange(_ screen: Screen) -> [ScreenElement] {
        switch self {
        case .rubberBand: screen.elements
        case .menu(let menu): menu.arrange(screen)
        case .swipe(let row): row.arrange(screen)
        case .drag(let dragged): dragged.elements
        }
    }
}

extension ScreenElement {
    var viewCenter: CGPoint { CGPoint(x: viewFrame.midX, y: viewFrame.midY) }

    /// Whether it is `cell`, or a badge or a separator that goes where that does.
    func belongs(to cell: ElementID) -> Bool { id.section == cell.section && attributes.followedItem == cell.item }

    /// Moved by a distance in the viewport, and in the content with it.
    func displaced(by distance: CGPoint, direction: LayoutDirection) -> ScreenElement {
        var moved: ScreenElement = self
        moved.viewFrame = viewFrame.moved(by: distance)
        moved.attributes.frame = frame.moved(
            by: CGPoint(x: direction == .rightToLeft ? -distance.x : distance.x, y: distance.y))
        return moved
    }

    /// The point of the content, as this element's frame counts it, that lies at `point` of the viewport.
    func contentPoint(at point: CGPoint, direction: LayoutDirection) -> CGPoint {
        displaced(by: CGPoint(x: point.x - viewCenter.x, y: point.y - viewCenter.y), direction: direction)
            .attributes.center
    }
}
