import Foundation
import LayoutshotLayout
import LayoutshotMotion
import LayoutshotScene
import Testing

struct SeparatorTests {
    @Test func aSeparatorMovesWithItsRow() throws {
        let list = Section(items: 3, layout: SectionLayout(list: ListLayout(.plain)))
        let update = BatchUpdate(insert: [.init(at: ItemPath(section: 0, item: 0))])
        let halfway = try Scene.small(list).play(.update(update, duration: 1, curve: .linear), fps: 2).frame(at: 1)
        let elements = halfway.screens[1].elements
        let separators = elements.filter { $0.attributes.role == .separator }
        #expect(separators.map(\.id.item) == [0, 1, 2, 3])
        for separator in separators {
            let row = halfway.cell(separator.id.item)
            expect(row?.screenFrame.maxY, near: separator.screenFrame.maxY)
            #expect(row?.attributes.alpha == separator.attributes.alpha)
        }
        // The new row's separator lies over that row, and under the others.
        #expect(
            elements.filter { $0.attributes.role != .background }.prefix(3).map(\.attributes.role) == [
                .cell, .separator, .cell,
            ])
    }
}
