import Foundation
import Layoutshot
import TestSupport
import Testing

struct OutputPatternTests {
    private let fields: [String] = ["scene", "textSize"]

    @Test(arguments: [
        ("out/{scene}.png", "out/SCENE.png"), ("{text-size}{textSize}", "TEXTSIZETEXTSIZE"),
        ("{{scene}}-{{{scene}}}", "{scene}-{SCENE}"), ("plain.png", "plain.png"),
    ])
    func expands(pattern: String, path: String) throws {
        #expect(try OutputPattern(pattern, fields: fields).expand { $0.uppercased() } == path)
    }

    @Test(arguments: ["{scen}.png", "{scene.png", "a}.png", "{}"])
    func refuses(pattern: String) {
        #expect(ruleThrown { try OutputPattern(pattern, fields: fields) } == "bad-pattern")
    }

    @Test func noValueLeadsOutOfTheFolder() throws {
        let pattern = try OutputPattern("/out/{scene}/a.png", fields: fields)
        let pieces: [String] = [
            "..", ".", "/", "\\", "\0", "\n", "a", "\u{301}", "~", String(repeating: "語", count: 90),
        ]
        var random = SeededGenerator(seed: 1)
        for _ in 0..<500 {
            let value: String = (0..<Int.random(in: 0...4, using: &random))
                .compactMap { _ in pieces.randomElement(using: &random) }.joined()
            let parts: [[UInt8]] = pattern.expand { _ in value }.utf8.split(separator: 0x2F).map(Array.init)
            let isOneName: Bool =
                parts.count == 3 && parts[1][0] != 0x2E && parts[1].count < 200 && !parts[1].contains(0)
            #expect(isOneName, "\(value.debugDescription)")
        }
    }
}
