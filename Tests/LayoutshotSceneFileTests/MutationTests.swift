import LayoutshotLayout
import TestSupport
import Testing

@testable import LayoutshotSceneFile

/// A damaged file is read, or refused with errors that say where; it never traps.
@Suite struct MutationTests {
    private static let pieces: [String] = [
        "{", "}", "[", "]", ",", ":", ": ", "- ", "\"", "'", "#", "&a ", "*row", "<<: ", "!", "\n", "\r", "\t", ";",
        "\\u", "\\",
        "é", "😀", "\u{2028}", "\u{FEFF}", "\0", "-", "1e999", "9999999999999999999", "0", "%", "null", "---\n", "? ",
        "|\n",
    ]

    private func mutate(_ original: [UInt8], using generator: inout SeededGenerator) -> [UInt8] {
        var bytes: [UInt8] = original
        for _ in 0..<Int.random(in: 1...3, using: &generator) {
            let start: Int = .random(in: 0...bytes.count, using: &generator)
            let range: Range<Int> = start..<min(bytes.count, start + Int.random(in: 0...12, using: &generator))
            switch Int.random(in: 0..<8, using: &generator) {
            case 0: bytes.removeSubrange(range)
            case 1: bytes.removeSubrange(start...)
            case 2: bytes.insert(contentsOf: bytes[range], at: Int.random(in: 0...bytes.count, using: &generator))
            case 3: bytes.insert(UInt8.random(in: 0...255, using: &generator), at: start)
            case 4: bytes.replaceSubrange(range, with: Self.pieces.randomElement(using: &generator)!.utf8)
            default: bytes.insert(contentsOf: Self.pieces.randomElement(using: &generator)!.utf8, at: start)
            }
        }
        return bytes
    }

    @Test(arguments: ["yaml", "json", "table"])
    func survivesDamage(kind: String) throws {
        let seeds: [Sample] = Sample.files(in: "Tests/Fuzzing/Seeds/\(kind)", ["yaml", "json", "csv", "tsv"])
        func load(_ bytes: [UInt8], _ name: String) throws -> SceneDocument {
            kind == "table"
                ? try read("sections: {from: \(name), groupBy: kind}", files: [name: bytes])
                : try read(bytes, name: name)
        }
        for seed in seeds { _ = try load(seed.bytes, seed.name) }
        var generator = SeededGenerator(seed: 8)
        var refusals: Int = 0
        for round in 0..<600 {
            let seed: Sample = seeds[round % seeds.count]
            let bytes: [UInt8] = mutate(seed.bytes, using: &generator)
            do {
                _ = try load(bytes, seed.name)
            } catch let error as LayoutshotError {
                let errors: [Diagnostic] = error.diagnostics.filter { $0.severity == .error }
                refusals += 1
                if errors.isEmpty || errors.contains(where: { $0.span == nil }) {
                    Issue.record("round \(round): \(error)")
                }
            }
        }
        #expect((60..<600).contains(refusals))
    }
}
