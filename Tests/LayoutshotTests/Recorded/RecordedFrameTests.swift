import Foundation
import Layoutshot
import TestSupport
import Testing

struct RecordedFrameTests {
    private struct Case: Decodable {
        let source: Recording.Source
        let tolerance: CGFloat
        let arguments: [String]
        let expected: [Element]
        let contentSize: [CGFloat?]?
        let absent: [Element]?
        let yRelativeTo: Element?
        let refused: Bool?

        func value(of flag: String) -> String? { arguments.firstIndex(of: flag).map { arguments[$0 + 1] } }
    }

    private struct Element: Decodable {
        let kind: String
        let section: Int
        let item: Int?
        let frame: [CGFloat?]?
        let center: [CGFloat?]?
        let screenFrame: [CGFloat?]?
        let screenCenter: [CGFloat?]?

        var name: String { "\(kind) \(section).\(item ?? 0)" }

        func find(in screen: Screen) -> ScreenElement? {
            screen.elements.first { $0.id.kind == kind && $0.id.section == section && $0.id.item == item ?? 0 }
        }
    }

    /// The manual and the README give these counts.
    @Test func everyRecordingIsPresent() throws {
        let counts: [Int] = try ["compositional", "flow", "list"].map { try Recording.all(in: "Frames/\($0)").count }
        #expect(counts == [88, 35, 13])
        #expect(try Recording.all(in: "Frames").count == 136)
    }

    @Test(arguments: try Recording.all(in: "Frames")) func framesAgreeWithUIKit(recording: Recording) throws {
        let recorded: Case = try recording.decode(as: Case.self)
        #expect(recorded.source.isNamed)
        guard recorded.refused != true else {
            #expect(ruleThrown { try layOut(recording.scene(), as: recorded) } == "no-room")
            return
        }
        let screen: Screen = try layOut(recording.scene(), as: recorded)
        var comparisons = 0
        func compare(_ wanted: [CGFloat?]?, _ found: [CGFloat], _ name: String) {
            for (index, number) in (wanted ?? []).enumerated() {
                guard let number else { continue }
                comparisons += 1
                #expect(abs(number - found[index]) <= recorded.tolerance + 1e-6, "\(name) is \(found)")
            }
        }
        compare(recorded.contentSize, [screen.contentSize.width, screen.contentSize.height], "the content size")
        for element in recorded.absent ?? [] {
            comparisons += 1
            #expect(element.find(in: screen) == nil, "\(element.name) should not exist")
        }
        let top: CGFloat = try recorded.yRelativeTo.map { try #require($0.find(in: screen)).frame.minY } ?? 0
        for wanted in recorded.expected {
            let element: ScreenElement = try #require(wanted.find(in: screen), "\(wanted.name) is missing")
            let frame: CGRect = element.frame.offsetBy(dx: 0, dy: -top)
            let seen: CGRect = element.screenFrame
            compare(wanted.frame, frame.parts, wanted.name)
            compare(wanted.center, [frame.midX, frame.midY], "the centre of \(wanted.name)")
            compare(wanted.screenFrame, seen.parts, "\(wanted.name) on screen")
            compare(wanted.screenCenter, [seen.midX, seen.midY], "the centre of \(wanted.name) on screen")
        }
        #expect(comparisons > 0)
    }

    private func layOut(_ scene: Scene, as recorded: Case) throws -> Screen {
        let sideways = try recorded.value(of: "--section-offset").map(SectionOffset.assignment)
        return try scene.frames(
            at: recorded.value(of: "--offset").map { try Offset(parsing: $0) },
            sectionOffsets: sideways.map { [$0.section: $0.offset] } ?? [:], includingOffscreen: true
        ).screen
    }
}
