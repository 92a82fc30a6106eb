import Foundation
import Layoutshot
import TestSupport
import Testing

struct OutputCheckTests {
    @Test(
        arguments: [
            (["a.png", "b.png", "sub/a.png"], nil),
            (["scene.yaml"], "output-is-input"),
            (["soft"], "output-is-input"),
            (["hard"], "output-is-input"),
            (["here/scene.yaml"], "output-is-input"),
            (["missing/../soft"], "output-is-input"),
            (["a.png", "a.png"], "output-collision"),
            (["a.png", "A.PNG"], "output-collision"),
            (["caf\u{E9}.png", "cafe\u{301}.png"], "output-collision"),
            (["new/a.png", "here/new/./a.png"], "output-collision"),
            (["a.png", "here"], "output-is-folder"),
        ] as [([String], String?)])
    func judgesOutputs(names: [String], rule: String?) throws {
        let folder = try ScratchFolder()
        let scene: String = try folder.write("sections: []", to: "scene.yaml").path
        symlink("scene.yaml", folder["soft"].path)
        link(scene, folder["hard"].path)
        symlink(".", folder["here"].path)
        let outputs: [String] = names.map { folder.url.path + "/" + $0 }
        #expect(ruleThrown { try OutputCheck.verify(outputs, inputs: [scene]) } == rule)
        #expect(try FileManager.default.contentsOfDirectory(atPath: folder.url.path).count == 4)
    }
}
