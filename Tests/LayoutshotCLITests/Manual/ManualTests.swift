import Foundation
import Layoutshot
import TestSupport
import Testing

@testable import LayoutshotCLI

/// The examples in README.md, in docs/ and in the help pages are true.
struct ManualTests {
    /// Commands that need nothing but a scene, and end by themselves.
    private static let runnable: Set<String> = ["render", "frames", "devices", "schema", "doctor"]

    private static func files(under folder: String, ending: String) throws -> [String] {
        try FileManager.default.subpathsOfDirectory(atPath: Project.root.appendingPathComponent(folder).path + "/")
            .filter { $0.hasSuffix(ending) }.sorted().map { "\(folder)/\($0)" }
    }

    /// Without indentation or blank lines.
    private static func lines(of file: String) throws -> [String] {
        try String(contentsOf: Project.root.appendingPathComponent(file), encoding: .utf8).split(separator: "\n")
            .map { $0.trimmingCharacters(in: .whitespaces) }.filter { !$0.isEmpty }
    }

    /// Without any space, since the formatter wraps an indented example in other places.
    private static func squeeze(_ lines: [String]) -> String {
        String(decoding: lines.joined().utf8.filter { $0 != UInt8(ascii: " ") }, as: UTF8.self)
    }

    private static func blocks(in language: String) throws -> [(page: String, lines: [String])] {
        // .ci/checks/tutorial follows that page from start to end.
        let pages: [String] =
            try files(under: "docs", ending: ".md").filter { $0 != "docs/tutorial.md" } + ["README.md"]
        return try pages.flatMap { page in
            try lines(of: page).split(separator: "```").compactMap { stretch in
                stretch.firstIndex(of: "```" + language).map { (page, Array(stretch[($0 + 1)...])) }
            }
        }
    }

    /// The words after `layoutshot` in each command of a script, up to a redirection.
    private static func commands(in script: [String]) -> [[String]] {
        let text: String = script.joined(separator: "\n").replacing("\\\n", with: " ")
        let separators: Set<String> = ["&&", "||", "|", ";"]
        let commands: [ArraySlice<String>] = text.split(separator: "\n").flatMap {
            words(in: $0).split(whereSeparator: separators.contains)
        }
        return commands.compactMap { (command: ArraySlice<String>) -> [String]? in
            let call: ArraySlice<String> = command.drop { $0.contains("=") }.prefix { !$0.contains(">") }
            return call.first.map(FilePaths.name) == "layoutshot" ? Array(call.dropFirst()) : nil
        }
    }

    /// Without their quotes, and up to a comment.
    private static func words(in line: Substring) -> [String] {
        let quoted: [Substring] = line.matches(of: /(?:'[^']*'|"[^"]*"|[^\s'"])+/).map(\.output)
        return quoted.prefix { !$0.hasPrefix("#") }.map { String($0.replacing(/['"]/, with: "")) }
    }

    private static func allCommands() throws -> [[String]] {
        try blocks(in: "sh").flatMap { commands(in: $0.lines) } + commands(in: Subcommand.all.flatMap(\.examples))
    }

    @Test func swiftExamplesAreInTests() throws {
        let tests: [String] = try Self.files(under: "Tests", ending: ".swift")
            .map { Self.squeeze(try Self.lines(of: $0)) }
        let examples: [(page: String, lines: [String])] = try Self.blocks(in: "swift")
        #expect(!examples.isEmpty)
        for (page, lines) in examples {
            // A test file has its imports at the top, away from the example.
            let code: String = Self.squeeze(lines.filter { !$0.hasPrefix("import ") })
            let isTested: Bool = tests.contains { $0.contains(code) }
            #expect(isTested, "no file under Tests/ holds this example from \(page): \(lines.first ?? "")")
        }
    }

    @Test func commandLinesParse() throws {
        let commands: [[String]] = try Self.allCommands()
        #expect(commands.count > 20)
        for words in commands {
            #expect(throws: Never.self, "layoutshot \(words.joined(separator: " "))") {
                try Request(words, commands: Subcommand.all)
            }
        }
    }

    /// They run beside the fixtures and the starter scene, with pictures made small so that the suite stays quick.
    @Test func commandLinesRun() throws {
        let space: Workspace = try Workspace(scene: nil)
        try space.succeed("init")
        symlink(Project.root.appendingPathComponent("Fixtures").path, space.folder["Fixtures"].path)
        var done: Set<[String]> = []
        for words in try Self.allCommands()
        where Self.runnable.contains(words.first ?? "") && !words.contains("--watch") {
            guard case .run(_, let arguments) = try Request(words, commands: Subcommand.all),
                arguments.operands.allSatisfy({ $0 == "scene.yaml" || $0.hasPrefix("Fixtures/") }),
                done.insert(words).inserted
            else { continue }
            let smaller: [String] =
                words[0] == "render" && !arguments.has(.scale) && !arguments.has(.size) ? ["--scale", "0.25"] : []
            let run: ProgramRun = try ProgramRun.layoutshot(words + smaller, in: space.folder.url)
            #expect(run.status == 0, "layoutshot \(words.joined(separator: " ")): \(run.errors)")
        }
        #expect(done.count > 10)
    }
}
