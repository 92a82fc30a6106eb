import Foundation
import Layoutshot
import TestSupport
import Testing

/// Key frames of the still scenes, worked out by hand. The view is 393 x 852 at 3x, under a safe area of 59; in
/// landscape it is 852 x 393 with 59 at each side and 21 below.
struct GalleryTests {
    private func scene(_ name: String, _ change: (inout Scene) -> Void = { _ in }) throws -> Scene {
        try Scene(contentsOf: Project.fixture(name)).with(change)
    }

    @Test func list() throws {
        try scene("list").expect(["cell 0.0": [0, 0, 393, 44], "cell 0.39": [0, 1716, 393, 44]])
    }

    @Test func grids() throws {
        // A fifth of 393 floors to 78.333, and a fifth of 734 to 146.667.
        try scene("grid").expect(["cell 0.4": [313.333, 0, 78.333, 78.333], "cell 0.5": [0, 78.333]])
        try scene("grid") { $0.orientation = .landscape }.expect(["cell 0.9": [645.667, 146.667, 146.667, 146.667]])
        try scene("inset-grid").expect(["cell 0.6": [83.333, 83.333, 68.333, 68.333]])
    }

    @Test func twoColumn() throws {
        try scene("two-column").expect(["cell 0.3": [201.333, 54, 181.333, 44]])
    }

    @Test func distinctAndAdaptiveSections() throws {
        try scene("distinct-sections").expect([
            "cell 0.1": [22, 66, 349, 40], "cell 1.4": [303.333, 238, 66.333, 66.333],
            "cell 2.2": [257.333, 489, 113.667, 66.333],
        ])
        try scene("adaptive-sections").expect(["cell 1.5": [22, 308.333]])
        try scene("adaptive-sections") { $0.device = .iPad10 }.expect([
            "cell 0.1": [412, 22, 386, 40], "cell 1.9": [724, 150, 74, 152],
        ])
        try scene("adaptive-sections") { $0.orientation = .landscape }.expect(["cell 1.5": [81, 282, 134.667, 40]])
    }

    @Test func badges() throws {
        // Cells are 88 less 10; the badge hangs 6 out of the corner.
        try scene("badges").expect(["cell 0.3": [289, 25, 78, 78], "badge 0.3": [353, 19, 20, 20]])
    }

    @Test func headersAndFooters() throws {
        // Lines are 122, 61 and 47 pixels high at 3x, and at the largest text size the first two are 215 and 190.
        let journal: Scene = try scene("headers-footers")
        try journal.expect([
            "banner -1.0": [0, 0, 393, 170.0 / 3], "header 0.0": [0, 170.0 / 3, 393, 127.0 / 3],
            "footer 0.0": [0, 349, 393, 125.0 / 3],
        ])
        try journal.expectSeen(["header 0.0": [0, 59]], at: 200)
        try journal.expectSeen(["header 0.0": [0, 107.0 / 3], "header 1.0": [0, 395.0 / 3]], at: 330)
        try journal.with { $0.textSize = .ax5 }.expect(["header 0.0": [0, 263.0 / 3, 393, 256.0 / 3]])
    }

    @Test func sectionCards() throws {
        try scene("section-cards").expect([
            "background 0.0": [16, 8, 361, 162], "background 1.0": [16, 186, 361, 260],
        ])
    }

    @Test func nestedGroups() throws {
        // The group is 340.667 high, and its parts 102 and 204.333.
        try scene("nested-groups").expect([
            "cell 0.0": [10, 10, 373, 82], "cell 0.1": [10, 112, 255, 184.333], "cell 0.3": [285, 214, 97.667, 82],
            "cell 0.4": [10, 350.667],
        ])
    }

    @Test(arguments: [(0, -49), (1, 10), (2, -49), (3, 10), (4, 39.667)] as [(Int, CGFloat)])
    func orthogonal(section: Int, x: CGFloat) throws {
        // Groups are 334 wide and a screenful 393, so page 1 shows the second group from here.
        let frames: Frames = try scene("orthogonal").frames(
            sectionOffsets: ["\(section)": .page(1)], includingOffscreen: true)
        let cell: ScreenElement = try #require(frames.screen[.cell(section: section, item: 4)])
        #expect(abs(cell.screenFrame.minX - x) < 0.002 && cell.frame.minX == 344)
    }

    @Test func radial() throws {
        try scene("radial").expect([
            "cell 1.0": [166.667, 127, 60, 60], "cell 1.3": [311.667, 272], "cell 2.0": [16, 508],
        ])
    }

    @Test func storefront() throws {
        // The hero is 0.9186 of 393, floored to 361, and each page moves it by that and 10.
        let store: Scene = try scene("storefront")
        try store.expect([
            "cell 0.0": [16, 2, 361, 198], "cell 0.1": [387, 2], "header 1.0": [16, 212, 361], "cell 1.1": [201.333],
        ])
        try store.expectSeen(["cell 0.1": [16]], sectionOffsets: ["featured": .page(1)])
        try store.expectSeen(["cell 2.3": [16], "cell 2.5": [16]], sectionOffsets: ["charts": .page(1)])
        try scene("storefront-arabic").expectSeen(["cell 0.0": [16], "cell 0.1": [-355]])
    }

    @Test func carousel() throws {
        try scene("carousel").expectSeen(["cell 0.0": [0, 59, 393, 393]])
        try scene("carousel").expectSeen(["cell 0.0": [-19.5, 78.5, 354, 354]], sectionOffsets: ["0": 39])
        try scene("carousel").expectSeen(
            ["cell 0.0": [-80.7, 98.3, 314.4], "cell 0.1": [312.3, 98.3, 314.4]], sectionOffsets: ["0": 120])
    }

    @Test func widgets() throws {
        try scene("widgets").expect(["header 0.0": [10, 5, 373, 20], "cell 0.1": [88.333, 40, 68.333, 117.667]])
    }

    @Test func masonryAndPinboard() throws {
        // Columns are 120 wide; the first three items are 120, 240 and 150 high.
        try scene("masonry").expect([
            "cell 0.1": [136.667, 8, 120, 240], "cell 0.3": [8.667, 136, 120, 96], "cell 0.4": [264.667, 166, 120, 60],
        ])
        try scene("pinboard").expect([
            "cell 1.0": [10, 433, 68.333, 117.667], "cell 2.0": [10, 600.667, 181.667, 169.333], "cell 2.2": [10, 780],
        ])
    }

    @Test func settings() throws {
        try scene("settings").expect([
            "cell 0.0": [16, 44.667, 361, 52], "footer 0.0": [16, 200.667, 361, 35], "cell 1.0": [0, 280.333, 393, 52],
            "header 2.0": [0, 476],
        ])
    }

    @Test func flowGrids() throws {
        try scene("flow-grid").expect(["cell 0.1": [109.667, 16, 80, 80], "cell 0.29": [109.667, 646]])
        try scene("flow-mixed").expect([
            "cell 0.1": [146.667, 76, 60, 60], "cell 0.7": [96, 306, 110, 50], "footer 0.0": [0, 378, 393, 30],
        ])
    }

    @Test func flowGallery() throws {
        try scene("flow-gallery").expect([
            "cell 0.1": [312, 66, 180, 240], "header 1.0": [502, 0, 110, 372], "cell 1.1": [892, 36, 220, 300],
        ])
    }

    @Test func bookshelf() throws {
        try scene("bookshelf").expect([
            "cell 0.3": [24, 188, 100, 100], "shelf 0.0": [10, 152, 373, 12], "shelf 0.1": [10, 288],
        ])
    }

    @Test func selection() throws {
        try scene("selection").expect(["cell 0.2": [264, 52, 113, 113], "cell 1.3": [16, 348]])
    }

    @Test func freeForms() throws {
        try scene("stacks").expect(["cell 0.0": [131.667, 35, 130, 130], "cell 1.0": [55, 265]])
        try scene("wave").expect(["cell 0.3": [304.667, 154, 44, 44], "cell 0.9": [44.667, 442]])
        try scene("map").expect([
            "cell 0.0": [32, 32, 90, 70], "cell 0.3": [151.667, 327], "land 0.0": [12, 12, 369, 700],
        ])
    }

    @Test func coverFlow() throws {
        // Its neighbour is 176 wide, turned 55 degrees, and seen from 500: the near edge grows by 500 / (500 - 88 sin 55).
        let screen: Screen = try scene("cover-flow").frames().screen
        let neighbour: ScreenElement = try #require(screen[.cell(section: 0, item: 4)])
        try scene("cover-flow").expectSeen(["cell 0.3": [316, 76, 220, 220]])
        #expect(abs(neighbour.screenFrame.height - 176 * 500 / (500 - 88 * sin(55 * CGFloat.pi / 180))) < 0.001)
        #expect(screen.elements.last?.id.item == 3)
    }
}
