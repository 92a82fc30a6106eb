import Foundation
import LayoutshotLayout
import Testing

@testable import LayoutshotSceneFile

@Suite struct TreeTests {
    @Test(arguments: [
        ("[9:41, no, 007, 1.10, 0x1F, 1e3, 2024-01-02, ~]", "[<9:41> <no> <007> <1.10> <0x1F> <1e3> <2024-01-02> <~>]"),
        ("a: &x {b: 1, c: 2}\nd: *x", "{a={b=<1> c=<2>} d={b=<1> c=<2>}}"),
        ("a: &x {b: {p: 1}, c: 2}\nd: {<<: *x, b: {q: 3}}", "{a={b={p=<1>} c=<2>} d={b={q=<3>} c=<2>}}"),
        ("- &x {a: 1}\n- &y {a: 2, b: 2}\n- <<: [*x, *y]", "[{a=<1>} {a=<2> b=<2>} {a=<1> b=<2>}]"),
        ("\"<<\": 1", "{<<=<1>}"),
        ("a: !!str 5", "{a=<5>}"),
        ("%YAML 1.1\n---\na: |\n  one\n  # two\n...\n", "{a=<one\n# two\n>}"),
        ("---\na: 1\n---\n", "{a=<1>}"),
        ("a: {b: , c: 1,}", "{a={b=<> c=<1>}}"),
        ("a: # fade\n  b: c#d", "{a={b=<c#d>}}"),
        (#"{"a": "\ud83d\ude00"}"#, "{a=<😀>}"),
    ])
    func readsYAML(text: String, outline: String) throws {
        expectEqual(try FileNode(text).outline, outline)
    }

    @Test(arguments: [
        (#"[1.10, -0, 1E+2, true, null, "", {}]"#, "[<1.10> <-0> <1E+2> <true> null <> {}]"),
        (#""\"\\\/\n\u00e9\uD83D\uDE00x""#, "<\"\\/\né😀x>"),
        ("{\n\t\"a\"\t:\t\"b\tc\"\r\n}", "{a=<b\tc>}"),
        ("{\"\(String(repeating: "k", count: 2000))\": 1}", "{\(String(repeating: "k", count: 2000))=<1>}"),
    ])
    func readsJSON(text: String, outline: String) throws {
        expectEqual(try FileNode(text, name: "tree.JSON").outline, outline)
    }

    @Test(arguments: ["tree.yaml", "tree.json"])
    func countsColumnsInScalars(name: String) throws {
        let quote: String = name.hasSuffix("json") ? "\"" : "'"
        let text: String = "{'é😀': 'ü',\r\n '日本': ['😀', 'x']}".replacingOccurrences(of: "'", with: quote)
        expectEqual(try FileNode(text, name: name)["日本"]?.list?[1].span, SourceSpan(file: name, line: 2, column: 14))
    }

    @Test(
        arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian, .utf32LittleEndian, .utf32BigEndian],
        ["", "\u{FEFF}"])
    func decodesUnicode(encoding: String.Encoding, mark: String) throws {
        let bytes: [UInt8] = Array(try #require((mark + "a: é😀\r\nb: 1\rc: 2\n").data(using: encoding)))
        expectEqual(try SourceText(bytes, file: FileName("a")).bytes, Array("a: é😀\nb: 1\nc: 2\n".utf8))
    }

    @Test func decodesWindows1252OnlyInData() throws {
        let bytes: [UInt8] = Array("a: 1\nb: ".utf8) + [0x80, 0x92, 0x9F, 0xE9]
        expectEqual(try SourceText(bytes, file: FileName("a"), allowsLegacy: true).bytes, Array("a: 1\nb: €’Ÿé".utf8))
        expectOne(diagnostics { try read(bytes) }, "2:4: error", "not valid UTF-8")
    }

    @Test(arguments: [
        (Array("\u{FEFF}é,".utf8) + [0xE9], "not valid UTF-8"), ([0x61, 0x81], "name its encoding"),
        ([0xFF, 0xFE, 0x61, 0, 0, 0xD8, 0x61, 0], "not valid UTF-16"), (Array("abc\0d".utf8), "NUL"),
        ([0x50, 0x4B, 3, 4, 0], "export the sheet as CSV"), (Array("{\\rtf1".utf8), "Make Plain Text"),
    ])
    func refusesWhatIsNotText(bytes: [UInt8], words: String) {
        expectOne(diagnostics { try read("sections: [{items: {from: a.csv}}]", files: ["a.csv": bytes]) }, "1:", words)
    }
}
