import Foundation
import LayoutshotLayout

/// A placement that has a say when a cell is dragged to a new place, as a UIKit layout has in interactive movement.
///
/// Points are in content coordinates. The layout is given the items in their new order whenever the cell changes place.
public protocol ReorderingPlacement: Placement {
    /// The place that a dragged cell takes. The default is `proposed`.
    ///
    /// - Parameters:
    ///   - cell: Its place so far.
    ///   - proposed: The place of the cell under `point`; `cell` if there is none; at the last, the step's destination.
    ///   - point: Where its centre is.
    func target(forMoving cell: ElementID, proposed: ElementID, at point: CGPoint) throws -> ElementID

    /// How a dragged cell looks. Its frame, alpha and transform count. The default puts its centre at `point`.
    ///
    /// - Parameters:
    ///   - cell: As it would be in its place so far.
    ///   - point: Where the finger has its centre.
    func attributes(forMoving cell: LayoutElement, at point: CGPoint) throws -> LayoutElement
}

extension ReorderingPlacement {
    public func target(forMoving cell: ElementID, proposed: ElementID, at point: CGPoint) throws -> ElementID {
        proposed
    }

    public func attributes(forMoving cell: LayoutElement, at point: CGPoint) throws -> LayoutElement {
        var moved: LayoutElement = cell
        moved.center = point
        return moved
    }
}
