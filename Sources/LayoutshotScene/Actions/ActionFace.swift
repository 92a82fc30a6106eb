import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// What a line of a menu or a swipe action shows.
package struct ActionFace: Hashable, Sendable {
    package enum Icon: Hashable, Sendable {
        case symbol(String)
        case picture(BarPicture)
    }

    package var title: String
    package var subtitle: String?
    package var icon: Icon?
    /// Behind a swipe action; nil for red if it is destructive, and otherwise grey.
    package var color: Color?
    package var isDestructive: Bool = false
    package var isEnabled: Bool = true
    package var isChecked: Bool = false
    /// Whether a divider lies above it in a menu.
    package var startsGroup: Bool = false
    package var opensSubmenu: Bool = false
    package var span: SourceSpan?

    package init(_ title: String, icon: Icon? = nil) {
        self.title = title
        self.icon = icon
    }
}

/// A menu, with its top left corner at the origin.
package struct MenuPicture: Sendable {
    package let drawing: Drawing
    package let size: CGSize
    /// One for each line. A menu that is too long for the screen cuts off the last.
    package let rows: [CGRect]
}
