import Testing

/// The names and texts in a suite, as they reach files and logs.
struct SuiteTextTests {
    @Test(arguments: ["x", "é"])
    func longNamesFitTheirFiles(letter: String) throws {
        let name = String(repeating: letter, count: 130)
        let space: Workspace = try .suite(
            Workspace.plain.replacing("name: s", with: "name: \(name)") + """
                animations: {\(name): {fps: 2, steps: [{wait: 0.5}]}}
                snapshots: {offsets: [top], animations: [\(name)], appearances: [light, dark], directions: [rtl], textSizes: [ax3]}
                """)
        try space.change("#303030", "#333333")
        try space.expect("test", 1, "4 failed")
        try space.expect("accept", 0)
        try space.expect("test", 0, "4 passed")
        try space.expect("render Fixtures/a.yaml -o out/{device}{device}{device}.png", 0)
    }

    @Test func noLineButAnAnnotationIsACommandToGitHub() throws {
        let space: Workspace = try .suite(Workspace.plain.replacing("name: s", with: "name: '##[error]'"))
        try space.change("#303030", "#333333")
        try space.folder.write("'##[warning]': 1", to: "::notice::b.yaml")
        let run = try space.run("test --github Fixtures ::notice::b.yaml", environment: Workspace.neutral)
        let plain = (run.output + run.errors).split(separator: "\n").filter { !$0.hasPrefix("::error file=") }
        #expect(plain.contains { $0.contains("[error]") } && plain.contains { $0.contains("[warning]") })
        #expect(plain.filter { $0.contains("##[") || $0.drop { $0 == " " }.hasPrefix("::") } == [])
    }

    @Test func localesThatChangeNothingAreWarnedOf() throws {
        let scene = "sections: [{items: [骨], layout: {list: {}}}]\nsnapshots: {locales: [ja, zh-Hans], scale: 1}"
        let space: Workspace = try .suite(scene, isRecorded: false)
        #expect(try !space.run("test --record all").errors.contains("locales"))
        try space.change("骨", "Bone")
        try space.expect("test --record all", 0, "warning: the locales ja, zh-Hans give the same snapshots")
    }

    @Test func whatInitWritesCanBeTestedAndLinted() throws {
        let space = try Workspace(scene: nil)
        try space.succeed("init Fixtures/scene.yaml")
        try space.folder.write(space.data("Fixtures/layoutshot.schema.json"), to: "Fixtures/other-name.json")
        try space.expect("test --record all", 0)
        try space.expect("lint", 0, "in 1 scene")
    }
}
