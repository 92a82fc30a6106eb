import LayoutshotLayout
import LayoutshotScene
import Testing

@testable import LayoutshotSceneFile

struct LetteringTests {
    private func scene(cell: String, items: String = "1") -> String {
        "sections: [{items: \(items), layout: {list: {}}, cell: \(cell)}]"
    }

    @Test func aListOfRunsHoldsWordsAndNodes() throws {
        let document = try read(scene(cell: "{text: [spacer, {text: b, italic: true}, {symbol: star}]}"))
        guard case .runs(let runs) = document.scene.sections[0].cell?.content, case .text(let word) = runs[0].content
        else { throw LayoutshotError(.invalidValue, "the cell is not a list that starts with text") }
        #expect(runs.count == 3 && word.filled { $0 } == "spacer")
    }

    @Test func aFormattedColumnMayHaveDecimalCommas() throws {
        let text = scene(cell: #"{currency: EUR, text: ["{price}"]}"#, items: "{from: a.csv}")
        let document = try read(text, files: ["a.csv": Array("price;note\n1.234,5;1,5\nFree;".utf8)])
        expectEqual(document.firstRecords, [["price": "1234.5", "note": "1,5"], ["price": "Free"]])
    }

    @Test(arguments: [
        ("{text: a, currency: EURO}", "such as USD"), ("{text: a, minimumScaleFactor: 0}", "from 0.01 to 1"),
        ("{symbol: star, italic: true}", "has no effect"), ("{text: a, textCase: title}", "upper"),
    ])
    func saysWhatIsWrongWithAKey(cell: String, words: String) {
        let found = diagnostics { try read(scene(cell: cell)) }
        #expect(found.count == 1 && "\(found)".contains(words))
    }
}
