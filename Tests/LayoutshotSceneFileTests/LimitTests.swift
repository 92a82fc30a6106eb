import Foundation
import LayoutshotLayout
import TestSupport
import Testing

@testable import LayoutshotSceneFile

@Suite struct LimitTests {
    private func nested(_ depth: Int) -> String {
        String(repeating: "[", count: depth) + String(repeating: "]", count: depth)
    }

    /// Anchors `a0` to `aN`, each a list of ten of the one before.
    private func bomb(levels: Int, seed: String = "x", wrap: (String) -> String = { "[\($0)]" }) -> String {
        (1...levels).reduce("x-0: &a0 \(seed)\n") { text, level in
            text
                + "x-\(level): &a\(level) \(wrap(Array(repeating: "*a\(level - 1)", count: 10).joined(separator: ",")))\n"
        }
    }

    @Test(arguments: ["a.yaml", "a.json"])
    func limitsDepth(name: String) throws {
        _ = try read("{\"x-a\": \(nested(63))}", name: name)
        for depth in [64, 100_000] {
            expectOne(diagnostics { try read("{\"x-a\": \(nested(depth))}", name: name) }, "1:72: error", "limit of 64")
        }
    }

    @Test func countsWhatAliasesStandFor() throws {
        _ = try read(bomb(levels: 6))
        expectOne(diagnostics { try read(bomb(levels: 30)) }, "8:", "5 million nodes")
        expectOne(
            diagnostics { try read(bomb(levels: 30, seed: "{a: 1}") { "{<<: [\($0)]}" }) }, "8:", "5 million nodes")
        expectOne(diagnostics { try read(bomb(levels: 5, seed: String(repeating: "x", count: 1000))) }, "6:", "64 MiB")
        expectOne(diagnostics { try read("x-a: &a \(nested(63))\nx-b: [*a]") }, "2:7: error", "limit of 64")
        expectOne(diagnostics { try read("x-a: &a [1, *a]") }, "1:13: error", "refers to itself")
        expectOne(diagnostics { try read("x-a: &a {<<: *a}") }, "1:14: error", "refers to itself")
    }

    @Test func limitsContent() {
        expectOne(diagnostics { try read("sections: [{items: 10000001}]") }, "1:20: error", "limit")
        expectOne(diagnostics { try read("sections: [{items: 6e6}, {items: 6e6}]") }, "1:11: error", "10 million")
        let sections: String = "{\"sections\": [" + String(repeating: "{},", count: 100_000) + "{}]}"
        expectOne(diagnostics { try read(sections) }, "1:14: error", "100,000 sections")
        let template: String = bomb(levels: 3, seed: "{}") { "{vstack: [\($0)]}" } + "templates: {a: *a3}"
        expectOne(diagnostics { try read(template) }, "4:6: error", "1,000 nodes")
        let text: String = "templates: {a: {text: \(String(repeating: "é", count: 10_001))}}"
        expectOne(diagnostics { try read(text) }, "1:23: error", "10,000 characters")
    }

    @Test func limitsWhatIsSlowToRead() {
        expectOne(diagnostics { try read("os: " + String(repeating: "1", count: 70_000)) }, "1:5: error", "64 KiB")
        expectOne(diagnostics { try read((0..<99).map { "%TAG !t\($0)! x\n" }.joined()) }, "65:1: error", "%TAG")
        let overrides = String(repeating: "{minWidth: 1, list: plain},", count: 101)
        expectOne(diagnostics { try read("layout: {section: {when: [\(overrides)]}}") }, "1:19: error", "100 overrides")
    }

    @Test func stopsAfterAHundredErrors() {
        let found: [Diagnostic] = diagnostics { try read((0..<500).map { "key\($0): 1\n" }.joined()) }
        expectEqual(found.map(\.severity), Array(repeating: .error, count: 100) + [.note])
    }

    @Test func readsOnlyRegularFilesOfBoundedSize() throws {
        let folder = try ScratchFolder()
        expectEqual(mkfifo(folder["pipe.csv"].path, 0o600), 0)
        expectEqual(truncate(try folder.write("", to: "large.csv").path, 64 << 20 + 1), 0)
        try folder.write("", to: "folder.csv/file")
        for (name, words) in [("pipe.csv", "not a regular file"), ("large.csv", "64 MiB"), ("folder.csv", "a folder")] {
            let scene: String = "sections: [{items: {from: \(name)}}]"
            expectOne(diagnostics { try SceneDocument(parsing: scene, folder: folder.url.path) }, "1:27: error", words)
        }
    }
}
