import Foundation
import LayoutshotLayout
import Testing

struct FramesDocumentTests {
    private func document() throws -> FramesDocument {
        let header = BoundaryItem("a \"b\"\n", height: 10, alignment: .top)
        let section: SectionLayout = SectionLayout.rows(.fractionalWidth(0.105)).with {
            $0.boundarySupplementaryItems = [header]
        }
        let fixture = try LayoutFixture(
            CompositionalLayout(section: section), SampleContent([1]), safeArea: Insets(top: 59),
            traits: Traits(scale: 3))
        return FramesDocument(
            screen: try fixture.view.screen(at: ScrollPosition()), diagnostics: [Diagnostic(.warning, "rule", "\u{1B}")]
        )
    }

    @Test func theJSONParsesAndKeepsUsersText() throws {
        let root: [String: Any] = try #require(
            try JSONSerialization.jsonObject(with: Data(document().json.utf8)) as? [String: Any])
        let elements: [[String: Any]] = try #require(root["elements"] as? [[String: Any]])
        #expect(root["version"] as? Int == 1 && root["contentOffset"] as? [Double] == [0, -59])
        #expect(elements.map { $0["kind"] as? String } == ["cell", "a \"b\"\n"])
        #expect(elements[0]["screenFrame"] as? [Double] == [0, 69, 320, 33.333333])
        #expect((root["diagnostics"] as? [[String: Any]])?.first?["message"] as? String == "\u{1B}")
    }

    @Test func theTextHasOneLineForEachElement() throws {
        let words: [[String]] = try document().text.split(separator: "\n").map {
            $0.split(separator: " ").map(String.init)
        }
        #expect(words.count == 6 && words[4] == ["cell", "0.0", "0", "10", "320", "33.333", "0", "69", "0"])
    }
}
