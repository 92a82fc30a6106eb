import LayoutshotLayout
import LayoutshotScene
import Testing

@testable import LayoutshotSceneFile

@Suite struct ManualTests {
    @Test func everyExampleIsASceneWithNothingToWarnOf() throws {
        let examples: [Sample] = Sample.examples
        #expect(examples.count >= 6)
        for example in examples {
            let document = try SceneDocument(
                parsing: example.text, name: example.name, folder: example.folder.path)
            expectEqual(document.warnings + document.scene.problems(), [])
        }
    }

    @Test func everyKeyIsInTheManual() {
        let words = Set<Substring>(Sample.pages.flatMap { $0.text.split { !$0.isLetter && $0 != "$" } })
        var visited: Set<String> = []
        let keys: [String] = keys(of: SceneKeys.form.schema, visited: &visited)
        #expect(keys.contains("fractionalOffset"))
        expectEqual(Set(keys.filter { !words.contains($0[...]) }), [])
    }

    private func keys(of schema: Schema, visited: inout Set<String>) -> [String] {
        switch schema {
        case .map(let properties, _), .openMap(let properties, _):
            properties.flatMap { [$0.name] + keys(of: $0.schema, visited: &visited) }
        case .list(let inner, _), .dictionary(let inner): keys(of: inner, visited: &visited)
        case .either(let options): options.flatMap { keys(of: $0, visited: &visited) }
        case .named(let name, let content): visited.insert(name).inserted ? keys(of: content(), visited: &visited) : []
        default: []
        }
    }
}
