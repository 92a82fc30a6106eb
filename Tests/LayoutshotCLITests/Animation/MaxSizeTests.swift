import Foundation
import Layoutshot
import TestSupport
import Testing

struct MaxSizeTests {
    private static let art: String = """
        device: {width: 96, height: 96, scale: 1}
        sections: [{items: 60, layout: {group: {type: horizontal, height: 32, subitem: {}, count: 3}}}]
        templates: {cell: {image: placeholder}}
        animations: {down: [{scroll: {to: 300, duration: 0.4, curve: linear}}]}
        """

    @Test(arguments: ["gif", "apng", "webp", "mp4"])
    func aFileKeepsToItsBudgetAndSaysWhatItGaveUp(format: String) throws {
        let workspace = try Workspace(scene: Self.art)
        let free: ProgramRun = try workspace.succeed("animate scene.yaml -o free.\(format)")
        let full: Int = try workspace.data("free.\(format)").count
        #expect(free.errors.hasSuffix(" a second, \(FileSize.text(full)))\n"), "\(free.errors)")

        let roomy: ProgramRun = try workspace.succeed("animate scene.yaml --max-size \(full) -o roomy.\(format)")
        #expect(try workspace.data("roomy.\(format)") == workspace.data("free.\(format)"))
        #expect(!roomy.errors.contains("To keep"))

        let tight: ProgramRun = try workspace.succeed("animate scene.yaml --max-size \(full / 2) -o tight.\(format)")
        // No step of a ladder halves the size, so a smaller file would have given up more than it had to.
        #expect((full / 4...full / 2).contains(try workspace.data("tight.\(format)").count))
        #expect(tight.errors.contains("To keep within") && tight.errors.contains(" instead of "))
        #expect(workspace.names().count == 4)
    }

    @Test func whatWasAskedForStaysAndTheTraceFollowsTheFile() throws {
        let workspace = try Workspace(scene: Self.art)
        try workspace.succeed("animate scene.yaml -o free.gif")
        let command: String = "animate scene.yaml --max-size \(try workspace.data("free.gif").count / 2)"
        let sameRate: String = try workspace.succeed("\(command) --fps 50 -o a.gif").errors
        #expect(sameRate.contains("pixels instead of 96 x 96") && !sameRate.contains("a second instead"))
        let sameSize: String = try workspace.succeed("\(command) --scale 1 -o a.gif --trace t.json").errors
        #expect(sameSize.contains("a second instead of 50") && !sameSize.contains("pixels"))
        let trace = try #require(try JSONSerialization.jsonObject(with: workspace.data("t.json")) as? [Any])
        #expect(sameSize.contains("(\(trace.count) frames at"))
        #expect(try workspace.succeed("\(command) --scale 1 -o -").outputBytes == workspace.data("a.gif"))
    }

    @Test func anImpossibleBudgetIsAnErrorAndKeepsTheOldFile() throws {
        let workspace = try Workspace(scene: Self.art)
        try workspace.folder.write("old", to: "a.gif")
        let run: ProgramRun = try workspace.run("animate scene.yaml --max-size 1KB -o a.gif")
        #expect(run.status == 2 && run.errors.contains("cannot be kept within 1 KB"), "\(run.errors)")
        #expect(
            run.errors.contains("10 frames a second instead of 50, 32 x 32 pixels instead of 96 x 96, no dithering"))
        #expect(try workspace.data("a.gif") == Data("old".utf8) && workspace.names() == ["a.gif", "scene.yaml"])
    }

    @Test func sizesAreReadAndWrittenAsPeopleDo() {
        let written: [String] = ["10MB", "10 mb", "1.5MiB", "800k", "2048", "7B", "", "MB", "-1MB", "1e9", "3 MBit"]
        #expect(
            written.map(FileSize.bytes) == [
                10_000_000, 10_000_000, 1_572_864, 800_000, 2048, 7, nil, nil, nil, nil, nil,
            ])
        #expect(
            [999, 1000, 123_400, 10_000_000, 10_000_001].map(FileSize.text)
                == ["999 bytes", "1 KB", "124 KB", "10 MB", "10.1 MB"])
    }
}
