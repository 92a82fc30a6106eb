import Foundation
import LayoutshotLayout
import LayoutshotSnapshots
import TestSupport
import Testing

struct DetailsTextTests {
    /// Version 2 with every kind of line. It must stay readable for ever.
    private static let sample: String = #"""
        layoutshot frames 2

        viewport 100 200 2
        content 100 900
        offset 0 0 0
        cell 0.0 at 0 0 size 100 50

        details
        sections 2
        frames 4
        section 0 items 40 id feed title "The feed"
        ids 0 sku-1 "sku 2"
        section 1 items 1
        titles 0 end
        part "the tab bar" at 0 151 size 100 49
          bar selectedTab 0
            tab text Home
        cell 0.0
          Cell at 0 0 size 100 50
            UILabel named priceLabel at 8 4 size 40 20 text "say \"hi\"\n\u0009é" font "17 pt"
            UIView named dot at 0 0 size 4 4 hidden
        supplementary "my badge" 0.3 of 7 template
        end

        """#

    private func read(_ text: String) throws -> FramesFile { try FramesFile(reference: Data(text.utf8), path: "a.txt") }

    @Test func readsAndWritesVersionTwo() throws {
        let file = try read(Self.sample)
        #expect(file.text == Self.sample)
        let label = try #require(file.details?.elements[.cell(section: 0, item: 0)]?.views[1])
        #expect(label.text == "say \"hi\"\n\té" && label.depth == 1 && label.properties == ["font": "17 pt"])
        #expect(file.details?.elements[.supplementary("my badge", section: 0, item: 3)]?.owner == 7)
        #expect(try read(Self.sample.replacingOccurrences(of: "\n", with: "\r\n")) == file)
    }

    @Test(arguments: [
        "", "end", "details", "at", "hidden", "\"", "\\", "a\r\nend\n", " ", "%20", "\u{0}\u{2028}\u{FEFF}",
        "\"\u{301}",
    ])
    func anyTextComesBack(text: String) throws {
        var file = try read(Self.sample)
        file.details?.sections[0]?.id = text
        file.details?.sections[0]?.labels[1] = text
        file.details?.elements[.supplementary(text, section: 0, item: 0)] = ScreenDetails.Element(
            views: [ViewRecord(name: text, className: "end", frame: .zero, text: text, properties: ["image": text])])
        #expect(try read(file.text) == file)
    }

    @Test(arguments: [
        ("template\nend\n", "template\n", "cut short"), ("  bar", "=======\n  bar", "merge conflict"),
        ("\"17 pt\"", "\"17 pt", "a.txt:20:1"), ("ids 0", "ids 39", "a label has no item"),
    ])
    func saysWhatIsWrong(old: String, new: String, message: String) {
        let error = #expect(throws: LayoutshotError.self) { try read(Self.sample.replacing(old, with: new)) }
        #expect(error?.description.contains(message) == true, "\(error?.description ?? "")")
    }

    @Test func whateverIsReadCanBeExplained() throws {
        var generator = SeededGenerator(seed: 9)
        let moved = try read(Self.sample.replacing("content 100 900", with: "content 100 901"))
        var explained = 0
        for _ in 0..<400 {
            var words = Self.sample.components(separatedBy: " ")
            words[Int.random(in: words.indices, using: &generator)] =
                ["1e29", "-5", "0", "", "2147483647", "\n", "\nsections 0\n"].randomElement(using: &generator) ?? ""
            guard let file = try? read(words.joined(separator: " ")) else { continue }
            var verdict = Verdict()
            verdict.judgeFrames(expected: file, actual: moved)
            explained += verdict.hasKnownCause ? 1 : 0
        }
        #expect(explained > 5)
    }
}
