import Foundation
import Testing

struct ManyFontsTests {
    /// Inter's 18 faces are more than Cairo keeps open by itself. Each text has its own size, so its glyphs are read anew,
    /// and together they overflow Cairo's cache.
    @Test func threadsDrawManyFacesAsOneThreadDoes() throws {
        let numbers = 0..<900
        let templates = numbers.map {
            "  t\($0): {text: Quick fox, weight: \(100 * ($0 % 9 + 1)), italic: \($0 % 18 >= 9), size: \(8 + Double($0) / 128)}"
        }
        let space = try Workspace(
            scene: """
                device: {width: 100, height: 800, scale: 1}
                sections:
                  - items: [\(numbers.map { "{cell: t\($0)}" }.joined(separator: ", "))]
                    layout: {group: {type: vertical, height: 20, subitems: [{}]}}
                templates:
                \(templates.joined(separator: "\n"))
                """)
        try space.succeed("render scene.yaml --full --jobs 1 -o one.png")
        // The limit only turns a deadlock into a failure.
        let run = try space.shell("timeout 120 layoutshot render scene.yaml --full --jobs 16 -o many.png")
        try #require(run.status == 0, "\(run.errors)")
        #expect(try space.data("one.png") == space.data("many.png"))
    }
}
