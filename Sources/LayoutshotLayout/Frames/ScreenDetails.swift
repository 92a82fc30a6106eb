import Foundation

/// What a screen shows, in its author's terms: ids, titles, texts and properties. It explains a snapshot's failure, and
/// never decides one.
package struct ScreenDetails: Hashable, Sendable {
    package struct Section: Hashable, Sendable {
        package var id: String?
        package var title: String?
        package var itemCount: Int
        /// What its items are known by, by index. A long section has only those in view.
        package var labels: [Int: String] = [:]
        /// Whether the labels are ids. Titles may change while their items stay.
        package var hasIDs: Bool = false

        package init(id: String? = nil, title: String? = nil, itemCount: Int) {
            self.id = id
            self.title = title
            self.itemCount = itemCount
        }

        package var label: String? { id ?? title }
    }

    package struct Element: Hashable, Sendable {
        /// The item that a badge or a separator goes with.
        package var owner: Int?
        /// None for a placeholder.
        package var views: [ViewRecord]
        /// Whether the views are a template's nodes, whose frames all follow from their properties and its size.
        package var isTemplate: Bool

        package init(owner: Int? = nil, views: [ViewRecord] = [], isTemplate: Bool = false) {
            self.owner = owner
            self.views = views
            self.isTemplate = isTemplate
        }
    }

    /// A bar, an overlay, or what lies around the elements.
    package struct Part: Hashable, Sendable {
        /// As a sentence has it: `the tab bar`.
        package var name: String
        /// In the viewport; nil for the whole page, behind the elements.
        package var frame: CGRect?
        package var views: [ViewRecord]

        package init(name: String, frame: CGRect?, views: [ViewRecord]) {
            self.name = name
            self.frame = frame
            self.views = views
        }
    }

    /// Sections beyond this many are described only while in view.
    package static let sectionLimit: Int = 100
    /// The most items that are labelled while out of view.
    package static let labelLimit: Int = 500
    /// Elements are described until they have this many views.
    package static let viewLimit: Int = 5_000
    /// Of a longer text, id or title, only the start is kept.
    package static let characterLimit: Int = 1_000

    package var sectionCount: Int = 0
    package var sections: [Int: Section] = [:]
    package var elements: [ElementID: Element] = [:]
    /// Back to front.
    package var parts: [Part] = []
    /// For how many frames of an animation the index paths keep their meaning.
    package var frameCount: Int = 1

    package init() {}

    package static func shortened(_ text: String) -> String {
        text.utf8.count <= characterLimit
            ? text : String(String.UnicodeScalarView(text.unicodeScalars.prefix(characterLimit)))
    }

    /// The first `count` views, with their texts shortened.
    package static func shortened(_ views: [ViewRecord], to count: Int = viewLimit) -> [ViewRecord] {
        views.prefix(count).map { view in
            ViewRecord(
                name: view.name, className: view.className, frame: view.frame, text: view.text.map(shortened),
                depth: view.depth, isHidden: view.isHidden, properties: view.properties)
        }
    }
}
