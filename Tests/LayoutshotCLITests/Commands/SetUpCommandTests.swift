import Foundation
import Layoutshot
import TestSupport
import Testing

@testable import LayoutshotCLI

struct SetUpCommandTests {
    private let space: Workspace

    init() throws { space = try Workspace(scene: nil) }

    @Test func starterSceneRendersWithoutWarningsAndPointsToItsSchema() throws {
        try space.succeed("init")
        #expect(try space.succeed("render scene.yaml --scale 1 --offset pages -q -o out/").errors == "")
        #expect(
            try space.data("scene.yaml").starts(with: "# yaml-language-server: $schema=layoutshot.schema.json\n".utf8))
        let schemas: [Data] = [try space.data("layoutshot.schema.json"), try space.succeed("schema").outputBytes]
        let parsed: [NSDictionary?] = try schemas.map { try JSONSerialization.jsonObject(with: $0) as? NSDictionary }
        #expect(parsed[0]?["$schema"] != nil && parsed[0] == parsed[1])
    }

    @Test func initNeverOverwrites() throws {
        for name in ["scene.yaml", "layoutshot.schema.json"] { try space.folder.write("mine", to: name) }
        let run: ProgramRun = try space.run("init")
        #expect(run.status == 2 && run.errors.contains("'scene.yaml' already exists"))
        try space.succeed("init other.yaml")
        #expect(space.names() == ["layoutshot.schema.json", "other.yaml", "scene.yaml"])
        #expect(try space.data("scene.yaml") + space.data("layoutshot.schema.json") == Data("minemine".utf8))
    }

    @Test func devicesListsEveryPreset() throws {
        let rows: [[Substring]] = try space.succeed("devices").output.split(separator: "\n").map {
            $0.split(separator: " ")
        }
        #expect(rows.dropFirst().map { String($0[0]) } == Device.presets.map(\.name))
        #expect(rows.contains("iphone-16 393 x 852 3x 59 0 34 0 compact, regular".split(separator: " ")))
    }

    @Test func doctorNamesWhatIsMissing() throws {
        let output: String = try space.succeed("doctor", environment: ["PATH": space.folder.url.path]).output
        #expect(
            ["Cairo", "Pango", "Inter", "missing: apt-get install ffmpeg"].allSatisfy(output.contains), "\(output)")
    }

    @Test(arguments: [
        ("ren", "render"), ("render --appe", "--appearance"), ("render --appearance d", "dark"),
        ("render --direction = r", "rtl"), ("frames 'my s'", "my scene.yaml"), ("completions z", "zsh"),
    ])
    func bashCompletes(typed: String, offered: String) throws {
        try space.folder.write("", to: "my scene.yaml")
        let run: ProgramRun = try space.shell(
            """
            eval "$(layoutshot completions bash)"
            COMP_WORDS=(layoutshot \(typed)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _layoutshot; printf '%s\\n' "${COMPREPLY[@]}"
            """)
        #expect(run.output + run.errors == offered + "\n")
    }

    @Test func everyCommandIsExplainedAndItsFlagsAreDistinct() throws {
        for command in Subcommand.all {
            let page: String = Help.page(for: command)
            let spellings: [String] =
                command.flags.map(\.spelling) + command.flags.compactMap { $0.letter.map { "-\($0)," } }
            #expect(Set(spellings).count == spellings.count && spellings.allSatisfy(page.contains), "\(command.name)")
        }
    }
}
