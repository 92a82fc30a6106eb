import Foundation
import LayoutshotCells
import LayoutshotDisplay
import LayoutshotLayout

/// One of an app's views with all that is in it: what snapshots record of each, and what lint needs besides.
package struct ViewTree {
    package enum Kind { case window, view, control, scrollView }

    package let record: ViewRecord
    /// The record's name. A part of a control has the control's before it, since every button has a `titleLabel`.
    package let name: String
    package let kind: Kind
    /// What it covers by itself, in the element's coordinates, without its shadow. Null when it draws nothing.
    package var extent: CGRect = .null
    /// False if it is hidden or wholly transparent. Nothing else is then filled in.
    package var isShown: Bool = false
    package var clips: Bool = false
    package var isTransformed: Bool = false
    /// How it looks without its subviews, from its top left corner.
    package var drawing: [Command] = []
    /// From its top left corner.
    package var texts: [TextReport] = []
    /// Back to front.
    package var children: [ViewTree] = []

    package init(record: ViewRecord, name: String, kind: Kind) {
        self.record = record
        self.name = name
        self.kind = kind
    }

    /// In the element's coordinates.
    package var frame: CGRect { record.frame }
    package var className: String { record.className }

    /// Whether it, or anything in it, can be seen.
    package var isVisible: Bool { !drawing.isEmpty || children.contains(where: \.isVisible) }

    /// Itself, then everything in it, as lists of records have them.
    package var flattened: [ViewTree] { [self] + children.flatMap(\.flattened) }
}
