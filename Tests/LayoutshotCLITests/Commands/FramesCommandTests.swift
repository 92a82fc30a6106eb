import Foundation
import TestSupport
import Testing

/// What `frames --format json` prints.
struct PrintedFrames: Decodable {
    struct Element: Decodable {
        let kind: String
        let section: Int
        let item: Int
        let frame: [Double]
        let screenFrame: [Double]
    }

    let version: Int
    let offset: Double
    let contentSize: [Double]
    let elements: [Element]
}

extension Workspace {
    func frames(_ flags: String) throws -> PrintedFrames {
        try JSONDecoder().decode(
            PrintedFrames.self, from: succeed("frames scene.yaml --format json " + flags).outputBytes)
    }
}

struct FramesCommandTests {
    @Test func listsWhatIsOnScreen() throws {
        let frames: PrintedFrames = try Workspace().frames("--offset 120")
        #expect(frames.version == 1 && frames.offset == 120 && frames.contentSize == [100, 500])
        #expect(frames.elements.map(\.item) == [2, 3, 4, 5, 6])
        #expect(frames.elements[0].frame + frames.elements[0].screenFrame == [0, 100, 100, 50, 0, -20, 100, 50])
    }

    @Test func listsEverythingAsSeenFromTheOffset() throws {
        let frames: PrintedFrames = try Workspace().frames("--offset bottom --all --orientation landscape")
        #expect(frames.elements.map(\.screenFrame) == (0..<10).map { [0, Double(50 * $0 - 400), 200, 50] })
    }

    @Test func scaleSetsThePixelGrid() throws {
        #expect(try ["1", "4"].map { try Workspace().frames("--offset 10.3 --scale " + $0).offset } == [10, 10.25])
    }

    @Test(arguments: [("30", 30), ("page:2", 200), ("end", 900)])
    func movesASection(position: String, distance: Double) throws {
        let row: String = Workspace.rows.replacing("{group:", with: "{orthogonalScrollingBehavior: paging, group:")
        let frames: PrintedFrames = try Workspace(scene: row).frames("--all --section-offset rows=" + position)
        #expect(frames.elements.first { $0.item == 0 }?.screenFrame[0] == -distance)
    }

    @Test func textGoesToOutputAndWarningsToErrors() throws {
        let run: ProgramRun = try Workspace().succeed("frames scene.yaml --offset 5000")
        #expect(run.output.contains("100 x 500") && !run.output.contains("warning"))
        #expect(run.errors.hasPrefix("warning: "))
    }
}
