import Foundation
import LayoutshotLayout
import LayoutshotMotion
import LayoutshotScene
import Testing

struct KeyTests {
    /// The frame at the end of each key's step, after a tap on `start`.
    private func frames(in scene: Scene, from start: ItemPath, _ keys: Timeline.ArrowKey...) throws -> [AnimationFrame]
    {
        let playback = try scene.play(Timeline([.tap(start)] + keys.map { .key($0) }, fps: 10))
        return try keys.indices.map { try playback.frame(at: 3 * $0 + 6) }
    }

    @Test func keysWalkAGridAndStopAtItsEdges() throws {
        let walk = try frames(in: .grid(9), from: path(0), .up, .left, .right, .down, .right, .right, .down, .down)
        #expect(walk.map(\.selectedItems) == [[0], [0], [1], [4], [5], [5], [8], [8]])
    }

    @Test func leftAndRightAreTheScreensRightToLeft() throws {
        let walk = try frames(in: .grid(9, direction: .rightToLeft), from: path(0), .right, .left, .down, .left)
        #expect(walk.map(\.selectedItems) == [[0], [1], [4], [5]])
        #expect(walk[3].cell(5)?.screenFrame == CGRect(x: 0, y: 100, width: 100, height: 100))
    }

    @Test(arguments: [LayoutDirection.leftToRight, .rightToLeft])
    func keysFollowTheFramesOfANestedLayout(direction: LayoutDirection) throws {
        let (on, back): (Timeline.ArrowKey, Timeline.ArrowKey) =
            direction == .leftToRight ? (.right, .left) : (.left, .right)
        let walk = try frames(
            in: .mosaic(9, direction: direction), from: path(0), on, .down, .down, back, .down, .up, .up)
        #expect(walk.map(\.selectedItems) == [[1], [2], [4], [3], [6], [3], [0]])
        // The third group ends at 600, in a view of 400.
        #expect(walk.map(\.offset) == [0, 0, 0, 0, 200, 200, 0])
    }

    @Test func aShortRowIsNeitherSkippedNorLeftSideways() throws {
        let scene: Scene = .small(
            Section(items: 4, layout: .rows(columns: 3)), Section(items: 3, layout: .rows(columns: 3)))
        let walk = try frames(in: scene, from: path(2), .down, .right, .down)
        #expect(
            walk.map(\.selection) == [
                [.cell(section: 0, item: 3)], [.cell(section: 0, item: 3)], [.cell(section: 1, item: 0)],
            ])
    }

    @Test func shiftAddsAndAPlainKeyGoesOnFromTheLatest() throws {
        let playback = try Scene.grid(9).play(
            .tap(path(4)), .key(.right, shift: true), .key(.up, shift: true), .key(.left), fps: 10)
        #expect(try [6, 9, 12].map { try playback.frame(at: $0).selectedItems } == [[4, 5], [2, 4, 5], [1]])
        #expect(try playback.frame(at: 9).json.hasSuffix(#""selection": [[0, 2], [0, 4], [0, 5]]}"#))
    }

    @Test func theFirstKeySelectsTheFirstCellInView() throws {
        let playback = try Scene.grid(30).play(.scroll(to: .points(200)), .key(.up), fps: 10)
        #expect(try playback.frame(at: 3).selection == [])
        #expect(try playback.last.selectedItems == [6])
    }

    @Test func aKeyGoesOnFromWhatTheRecordsSelectFarOutOfView() throws {
        let items = Items((0..<300).map { $0 == 200 ? ["selected": "true"] : Record() })
        let playback = try Scene.grid(items).play(.key(.down))
        #expect(try playback.frame(at: 0).selectedItems == [200])
        // Item 203 is in row 67, which ends at 6,800.
        #expect(try playback.last.selectedItems == [203] && playback.last.offset == 6_400)
    }

    @Test func recordsThatRepeatAreAllInTheSelection() throws {
        let scene: Scene = .grid(Items(cycle: [Record(), ["selected": "true"], Record()], count: 8))
        #expect(try scene.play(.wait(0)).last.selectedItems == [1, 4, 7])
    }

    @Test(arguments: [LayoutDirection.leftToRight, .rightToLeft])
    func aCarouselScrollsByTheLeast(direction: LayoutDirection) throws {
        var scene: Scene = .small(
            Section(id: "shelf", items: 4, layout: .carousel(.continuous)), Section(items: 3, layout: .rows(columns: 3))
        )
        scene.direction = direction
        let (on, back): (Timeline.ArrowKey, Timeline.ArrowKey) =
            direction == .leftToRight ? (.right, .left) : (.left, .right)
        let walk = try frames(in: scene, from: path(0), on, on, on, on, back, .down)
        #expect(walk.map(\.selectedItems) == [[1], [2], [3], [3], [2], [0]])
        #expect(walk.map { $0.sectionOffsets["shelf"] } == [100, 300, 500, 500, 400, 400])
    }

    @Test func aPagingCarouselRestsOnAPage() throws {
        let scene: Scene = .small(Section(id: "shelf", items: 4, layout: .carousel(.groupPagingCentered)))
        let last = try frames(in: scene, from: path(0), .right)[0]
        #expect(last.cell(1)?.screenFrame.midX == 150)
    }

    @Test func aCellComesOutFromUnderAPinnedHeader() throws {
        var layout: SectionLayout = .rows()
        layout.boundarySupplementaryItems = [.header(height: 40, pinned: true)]
        let playback = try Scene.small(Section(items: 20, layout: layout)).play(
            .scroll(to: .points(500)), .tap(path(5)), .key(.up))
        #expect(try playback.last.cell(4)?.screenFrame.minY == 40)
    }

    @Test func aKeyCrossesAGapOfManyScreens() throws {
        var layout: SectionLayout = .rows()
        layout.interGroupSpacing = 5_000
        let last = try frames(in: .small(Section(items: 2, layout: layout)), from: path(0), .down)[0]
        #expect(last.selectedItems == [1] && last.offset == 4_800)
    }

    @Test func keysWorkOnAUsersLayout() throws {
        let scene: Scene = .small(Section(items: 9), layout: .custom { _ in Column() })
        let walk = try frames(in: scene, from: path(3), .down, .right)
        #expect(walk.map(\.selectedItems) == [[4], [4]] && walk[1].offset == 100)
    }

    @Test(arguments: [LayoutDirection.leftToRight, .rightToLeft])
    func aSheetScrollsOnBothAxesClearOfItsFrozenRowAndColumn(direction: LayoutDirection) throws {
        /// Ten rows and columns of 100 x 100. It moves the first of each along with the view, as a UIKit layout would.
        struct Sheet: Layout, Placement {
            let contentSize = CGSize(width: 1_000, height: 1_000)
            func placement(in context: LayoutContext) -> any Placement { self }
            func elements(in rect: CGRect, viewport: Viewport) -> [LayoutElement] {
                (0..<100).map { item in
                    let (row, column) = item.quotientAndRemainder(dividingBy: 10)
                    let x: CGFloat = column == 0 ? viewport.bounds.minX : CGFloat(100 * column)
                    let y: CGFloat = row == 0 ? viewport.bounds.minY : CGFloat(100 * row)
                    let depth: Int = (row == 0 ? 1 : 0) + (column == 0 ? 1 : 0)
                    return LayoutElement(
                        .cell(section: 0, item: item), frame: CGRect(x: x, y: y, width: 100, height: 100), zIndex: depth
                    )
                }
            }
        }
        var scene: Scene = .small(Section(items: 100), layout: .custom { _ in Sheet() })
        scene.direction = direction
        let (on, back): (Timeline.ArrowKey, Timeline.ArrowKey) =
            direction == .leftToRight ? (.right, .left) : (.left, .right)
        let walk = try frames(in: scene, from: path(32), on, on, .down, back, back, back, back)
        #expect(walk.map(\.selectedItems) == [[33], [34], [44], [43], [42], [41], [40]])
        #expect(walk.map(\.crossOffset) == [100, 200, 200, 200, 100, 0, 0])
        #expect(walk.map(\.offset) == [0, 0, 100, 100, 100, 100, 100])
    }

    @Test func impossibleKeysAreErrors() {
        #expect(refusal { try Scene.grid(0).play(.key(.down)) } == "impossible-gesture: there is no cell to select")
        #expect(refusal { try Scene.grid(3).play(.together([.key(.down), .wait(1)])) }.hasPrefix("conflicting-steps"))
    }
}
