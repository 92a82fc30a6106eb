import Foundation
import LayoutshotLayout
import LayoutshotScene

/// A UIKit collection view, as keys and gestures reach it. Points are in the engine's content coordinates.
package protocol GestureObserver: ObservingPlacement, ReorderingPlacement {
    /// Whether a user can select cells now, and whether several.
    func selectionRule() throws -> (allowsAny: Bool, allowsSeveral: Bool)
    func shouldSelect(_ cell: ElementID) throws -> Bool
    /// Makes `cells` the selection, the latest last, and tells the delegate what changes.
    func select(_ cells: [ElementID]) throws

    /// A touch that has highlighted a cell turns into a long press.
    func cancelTouch() throws
    /// Nil if the delegate has none for the cell.
    func openMenu(of cell: ElementID, at point: CGPoint) throws -> OfferedAction?
    func swipeActions(of cell: ElementID, at edge: Timeline.SwipeEdge) throws -> [OfferedAction]
    /// The menu or the swiped row has closed.
    func closeActions() throws

    /// Throws if the data source does not let the item move.
    func beginMovement(of cell: ElementID, at point: CGPoint) throws
    /// The dragged cell is at `point`, and its item has the place of `cell`.
    func updateMovement(to cell: ElementID, at point: CGPoint) throws
    func endMovement() throws
}

/// A line of a menu, a whole menu or a swipe action.
package struct OfferedAction {
    /// The most that a menu or a row may have.
    package static let limit: Int = 100

    package var face: ActionFace
    /// What `choose` knows it by: its title before any translation.
    package var name: String
    /// The lines of a menu.
    package var children: [OfferedAction]
    /// Runs an app's handler.
    package var perform: (() throws -> Void)?

    package init(_ face: ActionFace, children: [OfferedAction] = [], perform: (() throws -> Void)? = nil) {
        self.face = face
        name = face.title
        self.children = children
        self.perform = perform
    }
}

extension LaidOutScene {
    var gestureObserver: (any GestureObserver)? { scrollView.placement as? any GestureObserver }
}
