import Foundation
import LayoutshotLayout
import LayoutshotSnapshots
import TestSupport
import Testing

struct FramesFileTests {
    /// Version 1 with every kind of line. It must stay readable for ever.
    private static let sample: String = """
        layoutshot frames 1
        scene ../My%20scenes/a.yaml
        library Cairo 1.16.0
        font Inter-Bold.otf 1e9dfd6a6e33ac63

        frame 0
        viewport 100 200 2
        content 100 900
        offset 0 0 -20
        pixels 00000000000000aa
        cell 0.0 at 0 0 size 100 50 shift -4 0 seen 80 40 z 3 alpha 0.5 transform 0.8 0 0 0.8 0 0 look 0000beef
        cell 0.0.1 at 0 50 size 100 50
        supplementary my%0aheader%25 0.0 at 0 0 size 100 20 pinned
        frame 1
        offset 30 0 10
        pixels 00000000000000bb
        gone cell 0.0.1
        end

        """

    private func read(_ text: String) throws -> FramesFile { try FramesFile(reference: Data(text.utf8), path: "a.txt") }

    @Test func readsVersionOne() throws {
        let file: FramesFile = try read(Self.sample)
        #expect(file.details == nil && file.text == Self.sample.replacing("frames 1", with: "frames 2"))
        #expect(file.origin.source == .scene("../My scenes/a.yaml"))
        #expect(file.screens[1].elements.map(\.id.kind) == ["cell", "my\nheader%"])
        #expect(
            file.screens[1].elements[0].screenFrame(at: file.screens[1].contentOffset)
                == CGRect(x: 6, y: -5, width: 80, height: 40))
        #expect(try read(Self.sample.replacingOccurrences(of: "\n", with: "\r\n")) == file)
    }

    @Test(arguments: [
        ("frames 1", "frames 3", "is in version 3 of its format"), ("end\n", "", "cut short"),
        (
            "pixels 00000000000000bb", "<<<<<<< HEAD",
            "a.txt:16:1: error: the frames file is damaged: it holds a merge conflict"
        ),
        ("frame 1", "frame 7", "out of order"), ("content 100", "content nan", "'nan' makes no sense"),
        ("layoutshot frames 1", "version https://git-lfs", "Git LFS pointer"),
    ])
    func saysWhatIsWrong(old: String, new: String, message: String) {
        let error: LayoutshotError? = #expect(throws: LayoutshotError.self) {
            try read(Self.sample.replacingOccurrences(of: old, with: new))
        }
        #expect(error?.description.contains(message) == true, "\(error?.description ?? "")")
    }

    @Test func whateverIsReadCanBeExplained() throws {
        var generator = SeededGenerator(seed: 5)
        let whole: FramesFile = try read(Self.sample)
        var failures: Int = 0
        for _ in 0..<400 {
            var words: [String] = Self.sample.components(separatedBy: " ")
            words[Int.random(in: words.indices, using: &generator)] =
                ["1e29", "-1e29", "0", "", "-9223372036854775808", "\n"].randomElement(using: &generator) ?? ""
            guard let file = try? read(words.joined(separator: " ")) else { continue }
            var verdict = Verdict()
            verdict.judgeFrames(expected: file, actual: whole)
            failures += verdict.passes ? 0 : 1
        }
        #expect(failures > 20)
    }

    @Test func onlyOtherVersionsOfTheMachinesOwnFilesAreForeign() {
        func origin(_ kind: Origin.Dependency.Kind, _ name: String, _ version: String) -> Origin {
            Origin(dependencies: [Origin.Dependency(kind, name: name, version: version)])
        }
        #expect(origin(.font, "A.otf", "1").isForeign(to: origin(.font, "A.otf", "2")))
        #expect(!origin(.font, "A.otf", "1").isForeign(to: origin(.font, "B.otf", "2")))
        #expect(!origin(.sceneFont, "A.otf", "1").isForeign(to: origin(.sceneFont, "A.otf", "2")))
        #expect(!origin(.tool, "Layoutshot", "1").isForeign(to: origin(.tool, "Layoutshot", "2")))
    }
}
