import Foundation
import LayoutshotPixels
import TestSupport
import Testing

struct LintCommandTests {
    /// A group of 120 in a view of 100.
    private static let wide: String = """
        device: {width: 100, height: 200, scale: 1}
        sections:
          - items: 3
            layout: {group: {type: vertical, width: 120, height: 50, subitems: [{}]}}
        """

    @Test func aFindingExitsWith1AndShowsItsLine() throws {
        let run: ProgramRun = try Workspace(scene: Self.wide).run("lint scene.yaml")
        #expect(run.status == 1 && run.errors == "1 finding in 1 scene\n")
        #expect(run.output.hasPrefix("scene.yaml:4:21: warning: section 0: cell 0.0 ends at 0 + 120 = 120 > 100"))
        #expect(run.output.contains("[item-exceeds-container]\n  4 |     layout:") && run.output.contains("hint: "))
    }

    @Test func cleanScenesAndNotesExitWith0() throws {
        let workspace = try Workspace(scene: Workspace.rows + "\nlint: {silence: overlap, reason: None yet}")
        #expect(try workspace.succeed("lint scene.yaml").output.contains("note: overlap is silenced"))
        let quiet: ProgramRun = try workspace.succeed("lint scene.yaml --quiet")
        #expect(quiet.output.isEmpty && quiet.errors.isEmpty)
    }

    @Test func aBrokenSceneExitsWith2AndTheOthersAreStillChecked() throws {
        let workspace = try Workspace(scene: nil)
        try workspace.folder.write("sectons: []", to: "Fixtures/a.yaml")
        try workspace.folder.write(Self.wide, to: "Fixtures/b, c.yaml")
        try workspace.folder.write("- {title: Data}", to: "Fixtures/data.yaml")
        let run: ProgramRun = try workspace.run("lint --format json")
        let document: [String: Any]? = try JSONSerialization.jsonObject(with: run.outputBytes) as? [String: Any]
        let rules: [String]? = (document?["diagnostics"] as? [[String: Any]])?.compactMap { $0["rule"] as? String }
        #expect(run.status == 2 && document?["version"] as? Int == 1)
        #expect(rules == ["item-exceeds-container", "unknown-key"])
        let lines: [Substring] = try workspace.run("lint --format github").output.split(separator: "\n")
        #expect(lines.count == 2 && lines[1].hasPrefix("::error file=Fixtures/a.yaml,line=1,"))
        #expect(lines[0].hasPrefix("::warning file=Fixtures/b%2C c.yaml,line=4,col=21,title=item-exceeds-container::"))
    }

    @Test func thePictureMarksAFindingAndNothingElse() throws {
        func marks(in scene: String) throws -> Int {
            let workspace = try Workspace(scene: scene)
            _ = try workspace.run("lint scene.yaml -o out/")
            let picture: Bitmap = try workspace.picture("out/scene.png")
            return (0..<picture.height).count { picture.rgb(2 * (48 + 24 + 50), $0) == 0xE60046 }
        }
        // The ring's top and bottom cross the middle of the screen, each 2 points thick at 2x.
        #expect(try marks(in: Self.wide) == 8)
        #expect(try marks(in: Workspace.rows) == 0)
    }

    @Test(arguments: [
        ("lint scene.yaml --widths 400:320", "the smaller first"),
        ("lint scene.yaml --widths 0:320", "from 1 to 10000"),
        ("lint scene.yaml --widths 320:", "FROM:TO"), ("lint missing.yaml", "missing.yaml"), ("lint", "Fixtures"),
        ("lint scene.yaml -o out.gif", "no format"), ("lint scene.yaml -o -", "standard output"),
        ("lint scene.yaml other.yaml -o out.png", "two outputs"),
    ])
    func badUsageIsRefused(line: String, words: String) throws {
        let workspace = try Workspace()
        try workspace.folder.write(Self.wide, to: "other.yaml")
        let run: ProgramRun = try workspace.run(line)
        #expect(run.status == 2 && run.errors.contains(words), "\(run.errors)")
        #expect(workspace.names() == ["other.yaml", "scene.yaml"])
    }
}
