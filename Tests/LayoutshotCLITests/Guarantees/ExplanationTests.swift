import Foundation
import Testing

/// A failure shows all that is wrong, and whatever explains it.
struct ExplanationTests {
    private func space(table: Data, cell: String = "{text: '{title}'}") throws -> Workspace {
        let space: Workspace = try .suite(
            "sections: [{items: {from: d.csv}, cell: \(cell), layout: {list: {}}}]\nsnapshots: {scale: 1}",
            isRecorded: false)
        try space.folder.write(table, to: "Fixtures/d.csv")
        return space
    }

    private static let commands = [
        "render Fixtures/a.yaml -o a.svg", "frames Fixtures/a.yaml", "animate Fixtures/a.yaml --trace t.json",
        "test --record all", "lint", "prune",
    ]

    @Test(arguments: commands)
    func everyCommandWarnsOfAGuessedEncoding(line: String) throws {
        try space(table: Data("title\ncaf".utf8) + [0xE9]).expect(
            line + " --quiet", 0, "warning: the file is not UTF-8")
    }

    @Test(arguments: commands)
    func anErrorComesWithTheWarningThatExplainsIt(line: String) throws {
        try space(table: Data("title,,\nFig,red,sweet\nPlum,blue,sour\nKiwi,green,tart\n".utf8))
            .expect(line, 2, "no item has the field 'title'", "this row is read as the header")
    }

    @Test(arguments: [("Cell", "555-0100"), ("Selected", "2019"), ("Item Size", "Large")])
    func aColumnThatIsSpecialByChanceCanBeRenamed(column: String, value: String) throws {
        let space: Workspace = try space(table: Data("Title,\(column)\nDesk,\(value)\n".utf8))
        let field: String = column.prefix(1).lowercased() + column.dropFirst().filter { $0 != " " }
        try space.expect("frames Fixtures/a.yaml", 2, "is special", "rename: {\(field): myField}")
        try space.change("d.csv", "d.csv, rename: {\(field): myField}")
        try space.expect("frames Fixtures/a.yaml", 0)
    }

    @Test(arguments: [
        ("{text: A, colr: red}, {symbol: nope}, {text: '{titel}'}", ["colr", "'nope'", "'titel'"]),
        ("{symbol: nope}, {text: '{titel}'}", ["'nope'", "'titel'"]), ("{text: A}", []),
    ])
    func allErrorsComeInOneRun(nodes: String, words: [String]) throws {
        let space: Workspace = try space(
            table: Data("title,photo\nFig,fig\nPlum,plum\n".utf8),
            cell: "{hstack: [\(nodes), {image: one.png}, {image: '{photo}.png'}]}")
        let errors = try space.run("render Fixtures/a.yaml -o a.png").errors.split(separator: "\n").filter {
            $0.contains("error: ")
        }
        let wanted = words + ["one.png", "fig.png", "plum.png"]
        #expect(wanted.map { word in errors.count { $0.contains(word) } } == wanted.map { _ in 1 }, "\(errors)")
    }

    @Test func everyItemsWrongValueComesInOneRun() throws {
        try space(table: Data("title,tint\nFig,rde\nPlum,bleu\n".utf8), cell: "{background: '{tint}'}")
            .expect("render Fixtures/a.yaml -o a.png", 2, "'rde'", "'bleu'")
    }
}
