import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotMotion
import LayoutshotScene
import Testing

struct UpdateCostTests {
    /// Text is 10 high for each letter.
    private final class CountingMeasurer: TextMeasurer, ImageMeasurer {
        var count = 0

        func measure(_ text: TextBlock, width: CGFloat) -> TextMetrics {
            count += 1
            return TextMetrics(
                size: CGSize(width: 10, height: 10 * text.string.count), firstBaseline: 0, lineCount: 1,
                isTruncated: false,
                problem: nil)
        }

        func size(of image: ImageName) -> CGSize { CGSize(width: 1, height: 1) }
    }

    private func play(_ steps: [Timeline.Step]) throws -> (measurements: Int, height: CGFloat) {
        let measurer = CountingMeasurer()
        let rows = Section(
            cell: .text("{title}").lines(0), items: Items((100..<200).map { ["title": "\($0)"] }),
            layout: .rows(height: .estimated(44)))
        let playback = try Playback(Timeline(steps, fps: 5), in: Scene.small(rows).with { $0.offset = .bottom }) {
            try LaidOutScene($0, text: measurer, images: measurer)
        }
        return (measurer.count, try playback.last.screens[0].contentSize.height)
    }

    @Test func anUpdateMeasuresNoRowAgain() throws {
        let deletion: Timeline.Step = .update(BatchUpdate(delete: [ItemPath(section: 0, item: 0)]))
        let after = try play([deletion, deletion, deletion])
        #expect(after.measurements == (try play([.wait(1)]).measurements))
        #expect(after.height == CGFloat(97 * 30))
    }

    @Test func aNewTemplateIsMeasured() throws {
        let rows = Section(cell: .text("{title}{title}").lines(0), items: Items((100..<105).map { ["title": "\($0)"] }))
        #expect(try play([.apply([rows])]).height == CGFloat(5 * 60))
    }

    /// The map of a batch agrees with making its changes to an array, in UIKit's order.
    @Test(arguments: 1...30) func placesAreFollowedThroughABatch(seed: Int) {
        let deleted = (0..<12).filter { ($0 * seed + seed / 3) % 4 == 0 }
        let inserted = (0..<12 - deleted.count).filter { ($0 * $0 + seed) % 3 == 0 }
        var rows: [Int?] = (0..<12).filter { !deleted.contains($0) }
        for index in inserted { rows.insert(nil, at: index) }
        let place = { UpdateItem.Place(section: 0, item: $0) }
        let map = UpdateMap(
            deleted.map { UpdateItem(before: place($0)) } + inserted.map { UpdateItem(after: place($0)) })
        #expect(rows.indices.map { map.oldPlace(of: place($0))?.item } == rows)
        #expect((0..<12).map { map.newPlace(of: place($0))?.item } == (0..<12).map { rows.firstIndex(of: $0) })
    }
}
