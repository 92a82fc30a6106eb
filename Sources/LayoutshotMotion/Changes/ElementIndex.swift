import Foundation
import LayoutshotLayout
import LayoutshotScene

/// The elements in and around the view on one side of a change, by identity.
struct ElementIndex {
    /// An identity, made unique where a layout gives a cell several badges of one kind.
    struct Key: Hashable {
        var identity: ElementIdentity
        let category: ElementID.Category
        let isOfItem: Bool
        var occurrence: Int = 0
        /// Whether it names what an app has deleted, whose identity may since have gone to another element.
        var isGone: Bool = false

        /// The key that the element has on the other side of a change.
        func renamed(by renames: [ElementIdentity: ElementIdentity]) -> Key {
            guard isOfItem, let cell = renames[ElementIdentity(section: identity.section, item: identity.item)] else {
                return self
            }
            var key: Key = self
            key.identity.section = cell.section
            key.identity.item = cell.item
            return key
        }
    }

    /// A layout of the user's is asked for all its elements up to this many items, since it cannot be asked later.
    private static let mostItemsInFull: Int = 50_000

    let laidOut: LaidOutScene
    let screen: Screen
    let viewport: Viewport
    let selection: Selection
    /// Within one view's length of the view, back to front.
    private(set) var nearby: [(key: Key, element: ScreenElement)] = []
    private var elements: [Key: ScreenElement] = [:]
    /// Nil when the placement cannot be relied on once the next scene is laid out.
    private let directory: Directory?

    init(of laidOut: LaidOutScene, at position: ScrollPosition, selection: Selection, isStateful: Bool) throws {
        self.laidOut = laidOut
        self.selection = selection
        screen = try laidOut.steadyScreen(at: position)
        viewport = try laidOut.scrollView.viewport(at: screen.position)
        directory = isStateful ? nil : Directory(laidOut.scene)
        let isFull: Bool = isStateful && laidOut.scrollView.context.itemCounts.reduce(0, +) <= Self.mostItemsInFull
        let around: Screen =
            try isFull
            ? laidOut.scrollView.allElements(at: screen.position) : laidOut.scrollView.surroundings(at: screen.position)
        let reach: CGRect = CGRect(origin: .zero, size: screen.size).insetBy(
            dx: -screen.size.width, dy: -screen.size.height)
        for (key, element) in Self.keyed(around.elements, on: laidOut) {
            elements[key] = element
            if element.screenFrame.overlaps(reach) { nearby.append((key, element)) }
        }
    }

    static func keyed(_ elements: [ScreenElement], on laidOut: LaidOutScene) -> [(key: Key, element: ScreenElement)] {
        var counts: [Key: Int] = [:]
        return elements.map { element in
            var attributes: LayoutElement = element.attributes
            attributes.contentItem = attributes.followedItem
            var key = Key(
                identity: laidOut.identity(of: attributes), category: element.id.category,
                isOfItem: attributes.contentItem != nil)
            let earlier: Int = counts[key, default: 0]
            counts[key] = earlier + 1
            key.occurrence = earlier
            return (key, element)
        }
    }

    /// The index under the keys that its elements have in `scene`. An app's items have no ids, so they go by place.
    func rekeyed(by change: AppChange, in scene: Scene) -> ElementIndex {
        func newKey(_ key: Key, of element: ScreenElement) -> Key {
            guard key.identity.section != nil else { return key }
            var key: Key = key
            let old = UpdateItem.Place(section: element.id.section, item: element.attributes.followedItem)
            guard let place = change.newPlace(of: old), scene.sections.indices.contains(place.section) else {
                key.isGone = true
                return key
            }
            key.identity.section = scene.id(ofSection: place.section)
            if let item = place.item { key.identity.item = scene.sections[place.section].items.id(at: item) }
            return key
        }
        var index: ElementIndex = self
        index.nearby = nearby.map { (newKey($0.key, of: $0.element), $0.element) }
        index.elements = Dictionary(elements.map { (newKey($0.key, of: $0.value), $0.value) }) { first, _ in first }
        return index
    }

    func isInView(_ element: ScreenElement) -> Bool {
        element.screenFrame.overlaps(laidOut.scrollView.viewFrame(on: screen))
    }

    /// The element of `key`. With `searchingFar`, a cell is found however far away it is.
    func element(for key: Key, searchingFar: Bool) throws -> ScreenElement? {
        if let element = elements[key] { return element }
        guard searchingFar, key.category == .cell, let place = directory?.place(of: key.identity) else { return nil }
        try laidOut.scrollView.placement.prepare(for: viewport)
        return try laidOut.scrollView.placement.cell(section: place.section, item: place.item, viewport: viewport).map(
            view)
    }

    /// A section without its header and footer, in content coordinates. Of a user's layout, the box around its cells.
    func frame(ofSection section: Int) throws -> CGRect? {
        if directory != nil,
            let guide = try laidOut.scrollView.sectioned?.guide(forSection: section, viewport: viewport)
        {
            return guide.innerFrame.shrunk(by: guide.insets)
        }
        let cells: [ScreenElement] = nearby.map(\.element).filter {
            $0.id.section == section && $0.id.category == .cell
        }
        return cells.isEmpty ? nil : cells.reduce(CGRect.null) { $0.union($1.frame) }
    }

    /// How attributes in this side's content coordinates are seen.
    func view(_ attributes: LayoutElement) -> ScreenElement {
        laidOut.scrollView.transform(for: viewport).view(attributes)
    }
}

extension LayoutElement {
    /// The item that it moves with. A list's separator is numbered as its row.
    var followedItem: Int? { role == .separator ? id.item : contentItem }
}
