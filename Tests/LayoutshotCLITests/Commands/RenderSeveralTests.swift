import Foundation
import TestSupport
import Testing

struct RenderSeveralTests {
    @Test func eachSceneGetsItsOwnFiles() throws {
        let workspace = try Workspace()
        try workspace.folder.write(Workspace.rows + "\noffset: 100", to: "other.yaml")
        try workspace.succeed("render scene.yaml other.yaml --locale en,de -o out/{scene}-{locale}.png")
        #expect(workspace.names(in: "out") == ["other-de.png", "other-en.png", "scene-de.png", "scene-en.png"])
        #expect(try workspace.picture("out/scene-de.png").rgb(5, 5) == 0)
        #expect(try workspace.picture("out/other-de.png").rgb(5, 5) == 0x202020)
    }

    @Test(arguments: [
        ("b/scene.yaml", Workspace.rows, "give the scenes' files different names"),
        ("other.yaml", "sections: [{items: 1, cell: nothing}]", "'nothing'"),
    ])
    func nothingIsWrittenIfTheSecondCannotBe(name: String, text: String, words: String) throws {
        let workspace = try Workspace()
        try workspace.folder.write(text, to: name)
        let run = try workspace.run("render scene.yaml \(name) -o out/")
        #expect(run.status == 2 && run.errors.contains(words) && workspace.names(in: "out").isEmpty)
    }
}
