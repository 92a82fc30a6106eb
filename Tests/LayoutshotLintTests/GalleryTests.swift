import Foundation
import Layoutshot
import TestSupport
import Testing

struct GalleryTests {
    @Test func everySceneIsCleanOrSaysWhyNot() throws {
        let run = try LintRun(paths: [Project.root.appendingPathComponent("Fixtures").path], output: nil)
        #expect(run.failures.isEmpty && run.scenes.count >= 26)
        for (scene, _) in run.scenes { expectClean(try scene.lint()) }
    }
}
