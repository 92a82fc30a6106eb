import Foundation
import LayoutshotLayout

/// Sizes from some content, under the counts that a collection view has now. An app's update changes those first.
struct RecountedContent: LayoutContent {
    let itemCounts: [Int]
    let base: (any LayoutContent)?

    func numbers(_ field: String, inSection section: Int) throws -> ((Int) throws -> Double?)? {
        try base(having: section)?.numbers(field, inSection: section)
    }

    func itemSizes(inSection section: Int) throws -> ((Int) throws -> CGSize?)? {
        try base(having: section)?.itemSizes(inSection: section)
    }

    func preferredSize(for request: SizingRequest) throws -> CGSize? { try base?.preferredSize(for: request) }

    private func base(having section: Int) -> (any LayoutContent)? {
        base?.itemCounts.indices.contains(section) == true ? base : nil
    }
}
