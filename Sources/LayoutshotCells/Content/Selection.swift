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
    private var changes: [ElementIdentity: Bool] = [:]
    private var followsRecords: Bool = true

    package init() {}

    package func state(of cell: ElementIdentity, record: Record) -> ElementState {
        ElementState(
            isSelected: changes[cell] ?? (followsRecords && record.isSelected),
            isHighlighted: cell == highlighted || record.isHighlighted)
    }

    /// As in UIKit: with multiple selection a tap toggles the cell; otherwise it becomes the only selected one.
    package mutating func tap(_ cell: ElementIdentity, record: Record, allowsMultiple: Bool) {
        if allowsMultiple {
            changes[cell] = !state(of: cell, record: record).isSelected
        } else {
            changes = [cell: true]
            followsRecords = false
        }
    }
}
