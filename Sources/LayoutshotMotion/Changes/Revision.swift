import LayoutshotLayout
import LayoutshotScene

/// New content for a scene, and which old item each new one is.
struct Revision {
    let scene: Scene
    /// The new identities of the cells that have changed their section, by their old ones. Others keep theirs.
    let renames: [ElementIdentity: ElementIdentity]
    /// Whether each old section is still at its index with its template, so that measured sizes still hold.
    let keepsTemplates: Bool
    /// The changes as UIKit would list them. It may cost O(items).
    let items: () -> [UpdateItem]
}

/// Finds the items of a scene by identity.
final class Directory {
    let scene: Scene
    private let sections: [String: Int]
    /// For each section that has been asked about.
    private var finders: [Int: (ItemID) -> Int?] = [:]

    init(_ scene: Scene) {
        self.scene = scene
        sections = Dictionary(scene.sections.indices.map { (scene.id(ofSection: $0), $0) }) { first, _ in first }
    }

    func index(ofSection id: String) -> Int? { sections[id] }

    func place(of cell: ElementIdentity) -> (section: Int, item: Int)? {
        guard let section = cell.section.flatMap(index(ofSection:)) else { return nil }
        let find: (ItemID) -> Int? = finders[section] ?? scene.sections[section].items.finder()
        finders[section] = find
        return find(cell.item).map { (section, $0) }
    }
}

extension Scene {
    func identity(section: Int, item: Int) -> ElementIdentity {
        ElementIdentity(section: id(ofSection: section), item: sections[section].items.id(at: item))
    }
}
