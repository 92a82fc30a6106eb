import Foundation
import TestSupport
import Testing

@testable import LayoutshotSceneFile

/// An independent validator must agree with the reader.
@Suite struct SchemaTests {
    /// Prints `ok`, or the first complaint, for each scene in a JSON list of texts.
    private static let validator: String = """
        import json, sys, jsonschema, yaml
        class Loader(yaml.SafeLoader): pass
        Loader.add_constructor("tag:yaml.org,2002:timestamp", Loader.construct_scalar)
        def keyed(value):
            if isinstance(value, dict): return {str(key): keyed(inner) for key, inner in value.items()}
            return [keyed(inner) for inner in value] if isinstance(value, list) else value
        schema, scenes = (json.load(open(path, encoding="utf-8")) for path in sys.argv[1:])
        jsonschema.Draft7Validator.check_schema(schema)
        for text in scenes:
            errors = jsonschema.Draft7Validator(schema).iter_errors(keyed(yaml.load(text, Loader)))
            error = jsonschema.exceptions.best_match(errors)
            print(ascii((list(error.absolute_path), error.message))[:300] if error else "ok")
        """

    private func verdicts(on scenes: [String]) throws -> [String] {
        let folder = try ScratchFolder()
        defer { withExtendedLifetime(folder) {} }
        let files: [URL] = [
            try folder.write(SceneSchema.json, to: "schema.json"),
            try folder.write(JSONEncoder().encode(scenes), to: "scenes.json"),
        ]
        // The system's packages install for the system's Python, which may not be the first on the path.
        let python: String? = try ["python3", "/usr/bin/python3"].first {
            try ProgramRun($0, ["-c", "import jsonschema, yaml"]).status == 0
        }
        let run = try ProgramRun(
            try #require(python, "install python3-jsonschema and python3-yaml"),
            ["-c", Self.validator] + files.map(\.path))
        let lines: [String] = run.output.split(separator: "\n").map(String.init)
        try #require(lines.count == scenes.count, "\(run.errors)")
        return lines
    }

    @Test func acceptsEveryFixtureAndExample() throws {
        let files: [Sample] = ["Fixtures", "Tests/Fuzzing/Seeds/yaml", "Tests/Fuzzing/Seeds/json"].flatMap {
            Sample.files(in: $0, ["yaml", "json"])
        }
        let samples: [Sample] = files.filter { !SceneDocument.isData(atPath: $0.path) } + Sample.examples
        for (sample, verdict) in zip(samples, try verdicts(on: samples.map(\.text))) where verdict != "ok" {
            Issue.record("\(sample.name): \(verdict)")
        }
    }

    @Test func refusesWhatTheReaderRefuses() throws {
        let layouts: [String] = [
            "{grop: {}}", "{group: {subitems: [{}]}}", "{group: {type: radial, columns: 2}}",
            "{list: {appearance: round}}",
            "{group: {type: vertical, subitems: [{width: wide}]}}",
            "{list: {}, when: [{minWidth: 1, group: {cont: 2}}]}",
            "{list: {}, boundarySupplementaryItems: [{elementKind: header}]}",
        ]
        let scenes: [String] =
            layouts.map { "sections: [{layout: \($0)}]" } + [
                "devise: 1", "device: {width: 1}", "os: 17", "background: '#12'", "sections: [{items: -1}]",
                "layout: {type: flow, itemSize: [1]}", "templates: {a: {vstack: [{colour: red}]}}",
                "templates: {a: {opacity: 2}}",
            ]
        for (scene, verdict) in zip(scenes, try verdicts(on: scenes)) where verdict == "ok" || (try? read(scene)) != nil
        {
            Issue.record("not refused by both: \(scene)")
        }
    }
}
