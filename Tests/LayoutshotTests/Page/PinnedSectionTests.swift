import Foundation
import Layoutshot
import LayoutshotPixels
import Testing

struct PinnedSectionTests {
    private let chips = """
        {id: chips, items: 9, cell: {background: green}, layout: {pinToVisibleBounds: true, contentInsets: {vertical: 5}, \
        interGroupSpacing: 10, orthogonalScrollingBehavior: continuous, \
        group: {type: horizontal, width: 50, height: 30, subitems: [{}]}}}
        """

    /// The rows of chips, 40 high, start at 100 and at 1,140. The bars end at 74.
    private func scene() throws -> Scene {
        let sections = [
            Scene.rows("red", count: 1), chips, Scene.rows("red"), chips.replacing("id: chips, ", with: ""),
        ]
        return try .page("chrome: {title: A}\nsections: [\((sections + [Scene.rows("red")]).joined(separator: ", "))]")
    }

    @Test func stopsUnderTheBarsUntilTheNextPushesItOff() throws {
        try scene().expectSeen(["cell 1.1": [60, 74 + 105]])
        try scene().expectSeen(["cell 1.1": [60, 79]], at: .points(700))
        try scene().expectSeen(["cell 1.1": [60, 79 - 15], "cell 3.1": [60, 79 + 25]], at: .points(1115))
        try scene().expectSeen(["cell 3.1": [60, 79]], at: .bottom)
    }

    @Test func stillScrollsSideways() throws {
        try scene().expectSeen(["cell 1.1": [35, 79]], at: .points(700), sectionOffsets: ["chips": .points(25)])
    }

    @Test func liesOnTheBarsBacking() throws {
        let picture = try scene().pixels(at: 700)
        #expect(
            [picture[25, 90], picture[55, 113], picture[55, 114]] == [
                ImageScene.green, ImageScene.white, ImageScene.red,
            ])
        #expect(try scene().pixels(at: 1115)[25, 70] == ImageScene.white)
        #expect(try scene().lint().isClean)
    }

    @Test func oneThatWouldCoverTheViewIsNotPinned() throws {
        let scene = try Scene.page("sections: [\(Scene.rows("red", layout: "pinToVisibleBounds: true"))]")
        #expect(try scene.render(.png).warnings.map(\.rule) == ["no-effect"])
    }
}
