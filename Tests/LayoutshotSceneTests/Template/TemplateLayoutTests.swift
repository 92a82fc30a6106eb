import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene
import Testing

/// A template in a cell of 200 x 100, with the frames of its marked nodes. A character is 10 wide and a line 22 high.
private struct Case: Sendable, CustomTestStringConvertible {
    let testDescription: String
    let template: Template
    let boxes: [[CGFloat]]

    init(_ name: String, _ template: Template, _ boxes: [[CGFloat]]) {
        testDescription = name
        self.template = template
        self.boxes = boxes
    }
}

private func word(_ length: Int) -> Template { .text(String(repeating: "a", count: length)).marked }
private let box: Template = Template.box.marked

private let cases: [Case] = [
    Case("the root fills the frame", word(2).width(50), [[0, 0, 200, 100]]),
    Case(
        "spare room goes to the end", .hstack(spacing: 5, [word(2), word(3)]), [[0, 39, 20, 22], [25, 39, 30, 22]]),
    Case("a vstack fills across", .vstack([word(2), word(3)]).padding(10), [[10, 10, 180, 22], [10, 32, 180, 22]]),
    Case(
        "alignSelf", .vstack(align: .center, [word(2), word(2).alignSelf(.trailing)]),
        [[90, 0, 20, 22], [180, 22, 20, 22]]),
    Case("spacers share equally over their minimum", .hstack([.spacer(20), word(2), .spacer()]), [[100, 39, 20, 22]]),
    Case(
        "fill nodes come out equal", .hstack([word(1).width(.fill), word(6).width(.fill)]),
        [[0, 39, 100, 22], [100, 39, 100, 22]]),
    Case("a maximum passes room on", .hstack([box.maxWidth(30), box]), [[0, 0, 30, 100], [30, 0, 170, 100]]),
    Case("a box takes what text leaves", .vstack([box, word(2)]), [[0, 0, 200, 78], [0, 78, 200, 22]]),
    Case("the widest shrinks first", .hstack([word(18), word(5)]), [[0, 39, 150, 22], [150, 39, 50, 22]]),
    Case(
        "the lowest priority shrinks first", .hstack([word(18), word(5).priority(-1)]),
        [[0, 39, 180, 22], [180, 39, 20, 22]]),
    Case("a fixed width holds", .hstack([box.width(150), word(10)]), [[0, 0, 150, 100], [150, 39, 50, 22]]),
    Case("minWidth holds", .hstack([word(20).minWidth(140), word(10)]), [[0, 39, 140, 22], [140, 39, 60, 22]]),
    Case(
        "a percentage is of the inside", .vstack([box.width(.percent(50)).height(.percent(25))]).padding(10),
        [[10, 10, 90, 20]]),
    Case("a ratio follows the width", .vstack([box.aspectRatio(4), word(1)]), [[0, 0, 200, 50], [0, 50, 200, 22]]),
    Case("a ratio fits the height", .hstack([box.aspectRatio(0.5), word(1)]), [[0, 0, 50, 100], [50, 39, 10, 22]]),
    Case(
        "a failed if takes no spacing", .hstack(spacing: 8, [word(1), word(4).shown(if: "selected"), word(1)]),
        [[0, 39, 10, 22], [18, 39, 10, 22]]),
    Case(
        "a zstack's corner", .zstack(align: .bottomTrailing, [box, word(3)]), [[0, 0, 200, 100], [170, 78, 30, 22]]),
    Case(
        "a stack hugs", .zstack([.vstack([word(4), box.height(2)]).marked]),
        [[80, 38, 40, 24], [80, 38, 40, 22], [80, 60, 40, 2]]),
    Case(
        "a stack with a spacer fills", .hstack([box.width(40), .vstack([.hstack([.spacer(), word(1)])])]),
        [[0, 0, 40, 100], [190, 39, 10, 22]]),
    // Baselines are 17 and 30 down, in lines of 22 and 36; the pair is centred.
    Case(
        "baselines meet", .hstack(align: .firstBaseline, [word(1), word(1).size(30)]),
        [[0, 45, 10, 22], [10, 32, 10, 36]]),
    Case(
        "edges fall on pixels and meet", .hstack([box, box, box]),
        [[0, 0, 66.5, 100], [66.5, 0, 67, 100], [133.5, 0, 66.5, 100]]),
    Case(
        "short text keeps whole lines", .vstack([word(60).lines(0), word(60).lines(0), box]),
        [[0, 0, 200, 44], [0, 44, 200, 44], [0, 88, 200, 12]]),
]

@Suite struct TemplateLayoutTests {
    @Test(arguments: cases)
    private func placesNodes(_ sample: Case) throws {
        #expect(try LaidOutScene(.rows(sample.template)).cell().drawing.boxes == sample.boxes)
    }

    @Test(arguments: cases)
    private func mirrorsRightToLeft(_ sample: Case) throws {
        let scene: Scene = Scene.rows(sample.template).with { $0.direction = .rightToLeft }
        let mirrored: [[CGFloat]] = sample.boxes.map { [200 - $0[0] - $0[2], $0[1], $0[2], $0[3]] }
        #expect(try LaidOutScene(scene).cell().drawing.boxes == mirrored)
    }

    @Test func reportsTextThatIsCut() throws {
        let template: Template = .vstack([word(21), word(20), word(80).lines(0)])
        let texts: [TextReport] = try LaidOutScene(.rows(template)).cell().texts
        #expect(texts.map(\.isTruncated) == [true, false, true])
        #expect(texts.map(\.lostLines) == [false, false, true])
    }

    @Test func cropsOrFitsAnImage() throws {
        func frame(_ mode: Template.ContentMode) throws -> [CGFloat] {
            let look: ElementLook = try LaidOutScene(.rows(.image("wide.png").contentMode(mode), height: 200)).cell()
            guard case .image(_, let box) = look.drawing.leaves.first else { return [] }
            return box.parts
        }
        #expect(try frame(.fill) == [-100, 0, 400, 200])
        #expect(try frame(.fit) == [0, 50, 200, 100])
    }

    @Test func nestsToTheLimitWithoutTakingLong() throws {
        let deep: Template = (0..<60).reduce(word(30).lines(0)) { inner, level in
            level.isMultiple(of: 2) ? .vstack([inner]) : .hstack(align: .firstBaseline, [inner])
        }
        #expect(try LaidOutScene(.rows(deep, height: .estimated(10))).cell().drawing.boxes == [[0, 0, 200, 44]])
    }

    @Test func runsAGradientFromCornerToCornerAsInCSS() throws {
        let look: ElementLook = try LaidOutScene(.rows(.box.background(gradient: [.red, .clear], angle: 90))).cell()
        let red = RGBA(255, 0, 0)
        let expected: Paint = .linear(
            [GradientStop(red, at: 0), GradientStop(red.faded(to: 0), at: 1)], from: CGPoint(x: 0, y: 50),
            to: CGPoint(x: 200, y: 50))
        #expect(
            look.drawing.commands == [.fill(Path(rectangle: CGRect(x: 0, y: 0, width: 200, height: 100)), expected)])
    }
}
