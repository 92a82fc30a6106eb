import Foundation
import LayoutshotLayout
import LayoutshotScene
import TestSupport
import Testing

@testable import LayoutshotSceneFile

@Suite struct DataTests {
    private func load(_ data: String, as name: String = "a.csv", with keys: String = "") throws -> SceneDocument {
        try read(
            "sections: [{items: {from: \(name), \(keys)}}]\ntemplates: {cell: {text: '{title} {unitPrice}'}}",
            files: [name: Array(data.utf8)])
    }

    @Test(arguments: [
        "title,aspectRatio,unitPrice\nFig,1.5,\"2,50\"\n\"Plum, red\",0.75,3\n",
        "title;aspectRatio;unitPrice\r\nFig;1,5;2,50\r\nPlum, red;0,75;3",
        "title\taspectRatio\tunitPrice\nFig\t1,5\t2,50\nPlum, red\t0.75\t3\n",
        "sep=;\ntitle;aspectRatio;unitPrice\nFig;1,5;2,50\nPlum, red;0,75;3\n",
        "\u{FEFF} Title ,Aspect Ratio,UNIT_PRICE\n Fig , 1.5, \" 2,50 \"\n\"Plum, red\",\"0,75\",3\n",
        "\ntitle,aspectRatio,unitPrice,,\n,,,,\nFig,1.5,\"2,50\",,\n\n\"Plum, red\",0.75,3,,\n,,,,\n",
        "Fruit,,\n,,\ntitle,aspectRatio,unitPrice\nFig,1.5,\"2,50\"\n\"Plum, red\",0.75,3\n",
        "Fruit, by weight\ntitle;aspectRatio;unitPrice\nFig;1,5;2,50\nPlum, red;0,75;3\n",
        "Fruit\nExported,2024-01-02\ntitle,aspectRatio,unitPrice\nFig,1.5,\"2,50\"\n\"Plum, red\",0.75,3\n",
        ",title,aspectRatio,unitPrice\n0,Fig,1.5,\"2,50\"\n1,\"Plum, red\",0.75,3\n",
    ])
    func readsTablesAsSpreadsheetsSaveThem(text: String) throws {
        expectEqual(
            try load(text).firstRecords,
            [
                ["title": "Fig", "aspectRatio": "1.5", "unitPrice": "2,50"],
                ["title": "Plum, red", "aspectRatio": "0.75", "unitPrice": "3"],
            ])
    }

    @Test(arguments: [
        ("a.csv", "title\n\"a \"\"b\"\"\r\nc\"\n007\n", ["a \"b\"\nc", "007"]),
        ("a.csv", "title\na;b\nc|d\n5\" disk\n", ["a;b", "c|d", "5\" disk"]),
        ("a.csv", "Title\na; b\nc; d\ne; f\n", ["a; b", "c; d", "e; f"]),
        ("a.TSV", "title\tn\n\"Big\" day\t1\n", ["\"Big\" day"]), ("a.csv", "title,n\n", []),
        ("a.tsv", "title\tn\na\t\"\nb\t\"\nc\t1\n\"\t\"\n", ["a", "b", "c", "\""]),
        ("a.tsv", "title\tn\n\"a\nb\"\t1\n", ["a\nb"]),
        ("a.json", #"["a", {"title": 1.10}, {"title": null}]"#, ["a", "1.10", ""]),
        ("a.yml", "- no\n- title: 9:41", ["no", "9:41"]),
    ])
    func keepsTextAsTyped(name: String, text: String, titles: [String]) throws {
        expectEqual(try load(text, as: name).firstRecords.map { $0["title"] }, titles)
    }

    @Test(arguments: [
        ("title,n\na,1\nb, c,2\n", "3:1: error", "3 cells, but the header has 2"),
        ("title\na\nb, c\nd\n", "3:1: error", "in quotes"), ("title,n\na,\"1\nb,2\n", "2:3: error", "never closed"),
        ("title,title\na,b\n", "1:1: error", "two columns"), ("\n\n", "1:1: error", "empty"),
        ("title,preferredHeight\na,\"1,234\"\n", "2:1: error", "decimals or thousands"),
        ("title;preferredHeight\na;80,5\nb;1.200\n", "3:1: error", "decimals or thousands"),
        ("title;preferredHeight\na;1.5\nb;80,5\nc;1.200\n", "4:1: error", "decimals or thousands"),
        ("title,aspectRatio\na,wide\n", "2:1: error", "not a value of aspectRatio"),
        ("title,n\na,1\nTotal,1\n", "3:1: warning", "a total"), ("title,n\na,1\ntitle,n\n", "3:1: warning", "repeated"),
        ("My fruit\ntitle,n\na,1\nb,2\n", "2:1: warning", "read as the header"),
        ("title,n\na,\"\nb,\"\nc,1\n", "2:1: warning", "part of one cell"),
        ("title\tn\na\t\"big\nb\t5\"\nc\t1\n", "2:1: warning", "part of one cell"),
        ("title,,n\na,,1\nb,x,2\n", "3:1: warning", "no name"),
    ])
    func explainsBadTables(text: String, start: String, words: String) {
        expectOne(diagnostics { try load(text) }, start, words)
    }

    @Test func commasInEveryRowOfOneColumnAreErrorsAndNoHeader() {
        expectEqual(diagnostics { try load("title\na, b\nc, d\n") }.map(\.span?.line), [2, 3])
    }

    @Test func readsGroupedNumbers() throws {
        let records: [[String: String]] = try load("preferredHeight;selected\n1.234,5;TRUE\n1,234;no\n44pt;")
            .firstRecords
        expectEqual(records.map { $0["preferredHeight"] }, ["1234.5", "1.234", "44.0"])
        expectEqual(records.map { $0["selected"] }, ["true", "false", nil])
    }

    @Test func flattensNestedData() throws {
        expectEqual(
            try load(#"[{"team": {"name": "Reds"}, "tags": ["a", "b"]}]"#, as: "a.json").firstRecords,
            [["team.name": "Reds", "tags.0": "a", "tags.1": "b"]])
    }

    @Test func repeatsAndCuts() throws {
        expectEqual(
            try load("title\na\nb", with: "count: 5").firstRecords.map { $0["title"] }, ["a", "b", "a", "b", "a"])
        expectEqual(try load("title\na\nb", with: "count: 1").firstRecords, [["title": "a"]])
        expectEqual(
            try read("sections: [{items: {cycle: [a, {n: 1}], count: 3}}]").firstRecords,
            [["title": "a"], ["n": "1"], ["title": "a"]])
    }

    @Test func renames() throws {
        expectEqual(
            try load("Name,title\na,b", with: "rename: {name: title, title: note}").firstRecords,
            [["title": "a", "note": "b"]])
        expectEqual(try load("- {name: a}", as: "a.yaml", with: "rename: {name: title}").firstRecords, [["title": "a"]])
        expectOne(
            diagnostics { try load("name\na", with: "rename: {nmae: title}") }, "1:43: error", "did you mean 'name'?")
        expectOne(diagnostics { try load("name,title\na,b", with: "rename: {name: title}") }, "1:43: error", "both be")
    }

    @Test func groupsInOrderOfFirstAppearance() throws {
        let files: [String: [UInt8]] = ["a.csv": Array("title,Kind\nfig,fruit\nleek,1\nplum,fruit".utf8)]
        let sections: [Section] = try read("sections: {from: a.csv, groupBy: kind, cell: chip}", files: files).scene
            .sections
        expectEqual(sections.map(\.title), ["fruit", "1"])
        expectEqual(sections.map(\.id), ["fruit", nil])
        expectEqual(sections.map { $0.items.pattern.map { $0["title"] } }, [["fig", "plum"], ["leek"]])
        expectOne(
            diagnostics { try read("sections: {from: a.csv, groupBy: kidn}", files: files) }, "1:34: error", "'Kind'?")
    }

    @Test func findsFilesBesideTheSceneAndListsThem() throws {
        let folder = try ScratchFolder()
        let data: String = try folder.write("title\nfig", to: "my scenes/données.CSV").path
        let scene: String = try folder.write("sections: [{items: {from: données.CSV}}]", to: "my scenes/a.YAML").path
        expectEqual(try SceneDocument(contentsOf: scene).files, [scene, data])
        let parsed = try SceneDocument(
            parsing: "sections: [{items: {from: données.CSV}}]", folder: folder["my scenes"].path)
        expectEqual(parsed.firstRecords, [["title": "fig"]])

        var files: [String] = []
        try folder.write("sections: [{items: {from: donnés.CSV}}]", to: "my scenes/a.YAML")
        expectOne(
            diagnostics { try SceneDocument(contentsOf: scene, files: &files) }, "1:27: error",
            "did you mean 'données.CSV'?")
        expectEqual(files, [scene, folder["my scenes/donnés.CSV"].path])
    }

    @Test(arguments: [
        ("a.yaml", "# fruit\n---\n- fig", true), ("a.json", "\u{FEFF} [1,", true), ("a.csv", "title", true),
        ("a.yaml", "sections:\n- items: 1", false), ("a.json", "{}", false), ("a.yaml", "", false),
        ("a.yaml", "\t@", false),
    ])
    func tellsDataFromScenes(name: String, text: String, isData: Bool) throws {
        let folder = try ScratchFolder()
        try withExtendedLifetime(folder) {
            expectEqual(SceneDocument.isData(atPath: try folder.write(text, to: name).path), isData)
        }
    }
}
