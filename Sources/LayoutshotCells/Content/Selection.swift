/// Whether an element is selected or highlighted.
package struct ElementState: Hashable, Sendable {
    package var isSelected: Bool
    package var isHighlighted: Bool

    package init(isSelected: Bool = false, isHighlighted: Bool = false) {
        self.isSelected = isSelected
        self.isHighlighted = isHighlighted
    }
}

/// What taps have changed since the records said `selected` and `highlighted`. It follows items by identity.
package struct Selection: Hashable, Sendable {
    /// The cell that a finger is down on.
    package var highlighted: ElementIdentity?
    /// The cell that was last tapped or selected, from which an arrow key goes on.
    package private(set) var latest: ElementIdentity?
    package private(set) var changes: [ElementIdentity: Bool] = [:]
    /// Whether a cell that is not among the changes is selected if its record says so.
    package private(set) var followsRecords: Bool = true

    package init() {}

    package func state(of cell: ElementIdentity, record: Record) -> ElementState {
        ElementState(
            isSelected: changes[cell] ?? (followsRecords && record.isSelected),
            isHighlighted: cell == highlighted || record.isHighlighted)
    }

    /// As in UIKit: with multiple selection a tap toggles the cell; otherwise it becomes the only selected one.
    package mutating func tap(_ cell: ElementIdentity, record: Record, allowsMultiple: Bool) {
        guard allowsMultiple else { return replace(with: [cell]) }
        changes[cell] = !state(of: cell, record: record).isSelected
        latest = cell
    }

    /// Selects `cells` and no others.
    package mutating func replace(with cells: [ElementIdentity]) {
        changes = Dictionary(cells.map { ($0, true) }) { $1 }
        followsRecords = false
        latest = cells.last
    }
}
