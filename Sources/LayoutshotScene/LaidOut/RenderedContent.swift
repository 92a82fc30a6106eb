import Foundation
import LayoutshotLayout

/// A scene's content as a layout reads it: counts and fields from the records, and sizes from the renderer.
struct RenderedContent: LayoutContent {
    let items: SceneItems
    let cells: any CellRenderer

    var itemCounts: [Int] { items.itemCounts }

    func numbers(_ field: String, inSection section: Int) throws -> ((Int) throws -> Double?)? {
        try items.numbers(field, inSection: section)
    }

    func itemSizes(inSection section: Int) throws -> ((Int) throws -> CGSize?)? {
        try items.itemSizes(inSection: section)
    }

    func preferredSize(for request: SizingRequest) throws -> CGSize? { try cells.preferredSize(for: request) }
}
