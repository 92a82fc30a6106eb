import Foundation
import TestSupport
import Testing

struct ReportTests {
    @Test func shardsMergeIntoTheReportOfAWholeRun() throws {
        let space: Workspace = try .suite(Workspace.plain + "snapshots: {offsets: ['0:100:25']}")
        try space.change("#101010", "#111111")
        try space.expect("test --report all/whole", 1, "2 failed, 3 passed")
        try space.expect("test --shard 1/2 --report one", 1, "1 failed, 2 passed")
        try space.expect("test --shard 2/2 --report two", 1, "1 failed, 1 passed")
        try space.expect("test --shard 2/2 --report other --filter 5", 0)
        try space.expect("report one", 2, "shard 2/2 is missing")
        try space.expect("report one two one", 2, "shard 1/2 is repeated")
        try space.expect("report one other", 2, "not parts of one run")
        try space.expect("report one two -o one", 2, "would replace the shard")
        try space.expect("report two one", 1, "2 failed, 3 passed")
        for file in ["index.html", "results.json", "junit.xml", "summary.md"] {
            // A page's commands name its folder.
            let whole = try String(decoding: space.data("all/whole/\(file)"), as: UTF8.self).replacing(
                "--report all/whole ", with: "")
            #expect(try space.data(".layoutshot/report/\(file)") == Data(whole.utf8))
        }
        try space.expect("accept", 0)
        try space.expect("test", 0, "5 passed")
    }

    @Test func usersTextStaysText() throws {
        let header: String =
            #"boundarySupplementaryItems: [{elementKind: "<b>&\"%\n::x", alignment: top, height: 9}], contentInsets"#
        let space = try Workspace(scene: nil)
        let scene: String = "Fixtures/a&b,c.yaml"
        try space.folder.write(Workspace.plain.replacing("contentInsets", with: header), to: scene)
        try space.expect("test --record all", 0)
        try space.edit(scene, "height: 9", "height: 8")
        let printed: String = try space.expect("test", 1, variables: ["GITHUB_ACTIONS": "true"])
        let commands: [Substring] = printed.split(separator: "\n").filter { $0.drop { $0 == " " }.hasPrefix("::") }
        #expect(
            commands.count == 2 && commands.allSatisfy { $0.hasPrefix("::error file=Fixtures/a&b%2Cc.yaml,line=1,") },
            "\(printed)")
        #expect(!String(decoding: try space.data(".layoutshot/report/index.html"), as: UTF8.self).contains("<b>&"))
        let script: String = """
            import json, xml.etree.ElementTree as tree
            root = tree.parse('.layoutshot/report/junit.xml').getroot()
            print(root.get('tests'), root.get('failures'), any('<b>&"%' in failure.text for failure in root.iter('failure')))
            print(json.load(open('.layoutshot/report/results.json'))['snapshots'][0]['name'])
            """
        #expect(try ProgramRun("python3", ["-c", script], in: space.folder.url).output == "2 2 True\na&b,c/s_bottom\n")
    }

    /// GitHub decodes only `%25`, `%0D` and `%0A` in a message.
    @Test func anAnnotationKeepsATab() throws {
        let header = #"boundarySupplementaryItems: [{elementKind: "a\tb", alignment: top, height: 9}], contentInsets"#
        let space: Workspace = try .suite(Workspace.plain.replacing("contentInsets", with: header))
        try space.change("height: 9", "height: 8")
        #expect(try !space.expect("test --github", 1, "%0Aa\tb 0 of 'rows' became 1 pt shorter").contains("%09"))
    }

    @Test func aReportReplacesNoOtherFile() throws {
        let space: Workspace = try .suite()
        try space.folder.write("<p>Our site", to: "site/index.html")
        try space.expect("test --report site", 2, "not part of a Layoutshot report")
        try space.expect("test --report Snapshots/report", 2, "among the references")
        #expect(try space.data("site/index.html") == Data("<p>Our site".utf8))
        try space.folder.write("Our notes", to: "r/summary.md")
        for _ in 0..<2 { try space.expect("test --report r", 0) }
        #expect(try space.data("r/summary.md") == Data("Our notes".utf8))
    }

    @Test(arguments: ["json", "text"])
    func diffComparesPrintedFrames(format: String) throws {
        let space: Workspace = try .suite(isRecorded: false)
        try space.folder.write(space.expect("frames Fixtures/a.yaml --all --format \(format)", 0), to: "before")
        try space.change("top: 0", "top: 8")
        try space.folder.write(space.expect("frames Fixtures/a.yaml --all --format \(format)", 0), to: "after")
        try space.expect("diff before before", 0)
        #expect(
            try space.expect("diff before after", 1)
                == "section 0, items 0–5 moved 8 pt down\nthe content became 8 pt taller\n")
    }

    @Test func diffComparesPictures() throws {
        let space: Workspace = try .suite()
        try space.change("#101010", "#101013")
        try space.expect("render Fixtures/a.yaml -o new.png", 0)
        try space.expect("diff Snapshots/a/s_top.png new.png -o d.png", 1, "5,000 pixels differ, by up to 3 levels")
        #expect(try space.picture("d.png").rgb(0, 49) == 0xE6007E && space.picture("d.png").rgb(0, 50) != 0xE6007E)
        try space.expect("diff Snapshots/a/s_top.png new.png --levels 3", 0)
        try space.expect("diff Snapshots/a/s_top.png new.png -o new.png", 2, "would replace the input")
        try space.expect("diff Snapshots/a/s_top.txt new.png", 2, "only one of")
    }
}
