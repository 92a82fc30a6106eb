/// Every appearance of a list. `ListLayout.Appearance` cannot hold the sidebars, since a new case would break the switches
/// of programs that use it.
package enum ListStyle: String, CaseIterable, Hashable, Sendable {
    case plain, grouped, insetGrouped, sidebar, sidebarPlain

    init(_ appearance: ListLayout.Appearance) {
        self = appearance == .plain ? .plain : appearance == .grouped ? .grouped : .insetGrouped
    }

    package var isSidebar: Bool { self == .sidebar || self == .sidebarPlain }
    /// Whether rows form blocks on a grey ground.
    package var isGrouped: Bool { self == .grouped || self == .insetGrouped }
    /// Whether rows lie inside the layout margins.
    package var isInset: Bool { self == .insetGrouped || isSidebar }
    /// Whether the ground is the page's own colour, and headers have room above them and pin.
    package var isPlain: Bool { self == .plain || self == .sidebarPlain }
}
