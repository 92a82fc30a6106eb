import Foundation
import LayoutshotLayout
import LayoutshotScene

// What a scene takes from the collection view that it shows.
extension UICollectionView {
    /// The view's selection goes to the scene; if it has none, it gets the records'.
    func shareSelection(with scene: inout Scene) {
        if allowsMultipleSelection { scene.allowsMultipleSelection = true }
        allowsMultipleSelection = scene.allowsMultipleSelection
        for (place, path) in selection.enumerated() where scene.sections.indices.contains(path.section) {
            let items: Items = scene.sections[path.section].items
            let cell = ElementIdentity(section: scene.id(ofSection: path.section), item: items.id(at: path.item))
            scene.selection.tap(cell, record: items[path.item], allowsMultiple: place > 0)
        }
        guard selection.isEmpty else { return }
        for (index, section) in scene.sections.enumerated()
        where section.items.distinctRecords.contains(where: \.isSelected) {
            selection += (0..<section.items.count).filter { section.items[$0].isSelected }.map {
                IndexPath(item: $0, section: index)
            }
        }
    }

    /// Whether the layout works left to right and its elements are mirrored afterwards.
    var mirrorsElements: Bool {
        collectionViewLayout.isMirroredInRightToLeft && effectiveUserInterfaceLayoutDirection == .rightToLeft
    }

    func warnOfReleasedObjects() {
        if expected.delegate && delegate == nil || expected.dataSource && dataSource == nil {
            host.warn(
                .uikitReleased,
                "the collection view's delegate or data source is gone, since the view holds it weakly",
                hint: "write view.delegate = view.keep(MyDelegate())")
        }
    }

    /// The colour behind the rows if every section is a list, which UIKit carries on under the bars.
    var listBackground: UIColor? {
        guard collectionViewLayout is UICollectionViewCompositionalLayout else { return nil }
        return host.attempt {
            guard let composed = try collectionViewLayout.engineLayout(in: self) as? CompositionalLayout else {
                return nil
            }
            let scene = Scene(
                device: host.variant.device, sections: itemCounts.map { Section(items: Items(count: $0)) })
            return UIColor(lowered: try scene.defaultBackground(under: composed))
        }
    }
}
