import Testing

@testable import LayoutshotSceneFile

struct EncodingTests {
    private func load(_ title: [UInt8], keys: String = "") throws -> SceneDocument {
        try read("sections: [{items: {from: a.csv, \(keys)}}]", files: ["a.csv": Array("title\n".utf8) + title])
    }

    @Test(
        arguments: [
            ("windows-1251", [0xC4, 0xE0], "Да"), ("Shift_JIS", [0x93, 0xFA, 0x96, 0x7B], "日本"),
            ("macintosh", [0x8E], "é"),
            ("windows-1252", [0x80], "€"), ("windows-1255", [0xE0], "א"), ("utf-8", [0xC3, 0xA9], "é"),
        ] as [(String, [UInt8], String)])
    func readsTheEncodingThatIsNamed(name: String, bytes: [UInt8], title: String) throws {
        let document = try load(bytes, keys: "encoding: \(name)")
        expectEqual(document.firstRecords, [["title": title]])
        expectEqual(document.warnings, [])
    }

    /// The last two bytes happen to be valid UTF-8.
    @Test func readsAnyWindows1252WithAWarning() throws {
        let document = try load([0x93, 0x43, 0xC9, 0x94])
        expectEqual(document.firstRecords, [["title": "“CÉ”"]])
        expectOne(document.warnings, "2:1: warning", "read as Windows-1252")
    }

    @Test func readsMoreThanOneBlock() throws {
        let rows: [UInt8] = Array(repeatElement([0x80, 0x80, 0x0A], count: 20_000).joined())
        expectEqual(try load(rows).firstRecords.count { $0["title"] == "€€" }, 20_000)
    }

    @Test(
        arguments: [
            ("klingon", [0x61], "1:44: error", "no encoding 'klingon'"),
            ("utf-8//IGNORE", [0x61], "1:44: error", "no encoding"),
            ("latin1", [0x61, 0x93], "2:2: warning", "U+0093"),
            ("utf-8", [0xC2, 0x80], "2:1: warning", "windows-1252"),
            ("utf-8", [0x61, 0xE9], "2:2: error", "not valid utf-8"),
            ("windows-1252", [0xC3, 0xA9], "1:44: warning", "looks like Unicode"),
        ] as [(String, [UInt8], String, String)])
    func explainsAnEncodingThatDoesNotFit(name: String, bytes: [UInt8], start: String, words: String) {
        expectOne(diagnostics { try load(bytes, keys: "encoding: \(name)") }, start, words)
    }
}
