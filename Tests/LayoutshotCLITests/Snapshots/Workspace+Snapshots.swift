import Foundation
import TestSupport
import Testing

extension Workspace {
    /// Six grey rows of 50 points on a 100 x 200 screen, so it scrolls by 100.
    static let plain: String = """
        device: {width: 100, height: 200, scale: 1, name: s}
        sections:
          - id: rows
            items: [{id: a, c: '#101010'}, {id: b, c: '#202020'}, {c: '#303030'}, {c: '#404040'}, {c: '#505050'}, {c: '#606060'}]
            layout: {group: {type: vertical, height: 50, subitems: [{}]}, contentInsets: {top: 0}}
        templates:
          cell: {background: "{c}"}

        """

    /// The variables that a developer's shell or CI may have set.
    static let neutral: [String: String?] = [
        "CI": nil, "GITHUB_ACTIONS": nil, "LAYOUTSHOT_RECORD": nil, "LAYOUTSHOT_FOREIGN": nil,
    ]

    /// With `scene` at `Fixtures/a.yaml`, and by default its references.
    static func suite(_ scene: String = plain, isRecorded: Bool = true) throws -> Workspace {
        let space = try Workspace(scene: nil)
        try space.folder.write(scene, to: "Fixtures/a.yaml")
        if isRecorded { try space.expect("test --record all", 0) }
        return space
    }

    /// Runs `layoutshot`, and expects its exit code and some texts among what it prints.
    @discardableResult
    func expect(
        _ line: String, _ status: Int32, _ texts: String..., variables: [String: String?] = [:],
        at place: SourceLocation = #_sourceLocation
    ) throws -> String {
        let result: ProgramRun = try run(line, environment: Self.neutral.merging(variables) { $1 })
        let printed: String = result.output + result.errors
        let isRight: Bool = result.status == status && texts.allSatisfy { printed.contains($0) }
        #expect(isRight, "\(line) exited with \(result.status), and printed:\n\(printed)", sourceLocation: place)
        return result.output
    }

    func edit(_ name: String, _ old: String, _ new: String, at place: SourceLocation = #_sourceLocation) throws {
        let text = String(decoding: try data(name), as: UTF8.self)
        try #require(text.contains(old), sourceLocation: place)
        try folder.write(text.replacingOccurrences(of: old, with: new), to: name)
    }

    func change(_ old: String, _ new: String, at place: SourceLocation = #_sourceLocation) throws {
        try edit("Fixtures/a.yaml", old, new, at: place)
    }

    /// Every file under `Snapshots`, hidden ones too.
    func references() -> [String: Data] {
        Dictionary(
            uniqueKeysWithValues: names(in: "Snapshots").compactMap { name in
                (try? data("Snapshots/\(name)")).map { (name, $0) }
            })
    }
}
