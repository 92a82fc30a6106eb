import Foundation
import LayoutshotDisplay

/// A picture in a bar, with its origin at its top left corner.
package struct BarPicture: Hashable, Sendable {
    package let drawing: Drawing
    /// In points.
    package let size: CGSize
    /// Whether only its shape counts, and the bar colours it.
    package let isTemplate: Bool

    package init(_ drawing: Drawing, size: CGSize, isTemplate: Bool) {
        self.drawing = drawing
        self.size = size
        self.isTemplate = isTemplate
    }
}

/// A button of the navigation bar.
package struct BarButton: Hashable, Sendable {
    package enum Content: Hashable, Sendable {
        case title(String)
        case picture(BarPicture)
        case symbol(String)
        /// With the title of the screen that it leads to.
        case back(String)
        /// In points.
        case space(CGFloat)
    }

    package var content: Content
    /// Nil for the system's colour.
    package var tint: RGBA?
    package var isProminent: Bool = false
    package var isEnabled: Bool = true

    package init(_ content: Content, tint: RGBA?) {
        self.content = content
        self.tint = tint
    }
}

/// What an app's navigation controller puts in its bar, besides the titles.
package struct NavigationContent: Hashable, Sendable {
    package struct TitleStyle: Hashable, Sendable {
        package var color: RGBA?
        package var font: TextBlock.Font?

        package init(color: RGBA? = nil, font: TextBlock.Font? = nil) {
            self.color = color
            self.font = font
        }
    }

    /// Each from the edge of the screen inward.
    package var leading: [BarButton] = []
    package var trailing: [BarButton] = []
    /// Takes the place of the title.
    package var titleView: BarPicture?
    package var titleStyle: TitleStyle = .init()
    package var largeTitleStyle: TitleStyle = .init()
    /// The bar's colour before anything has scrolled under it; nil for none.
    package var restingColor: RGBA?
    /// Its colour after that; nil for the system's backing.
    package var scrolledColor: RGBA?
    /// What the search field shows; nil for no field.
    package var searchText: String?
    package var hidesSearchWhenScrolling: Bool = true

    package init() {}
}
