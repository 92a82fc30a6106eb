import Foundation
import Layoutshot
import TestSupport
import Testing

/// One file of figures from real UIKit. README.md beside it gives the keys and the credits.
struct Recording: CustomTestStringConvertible {
    /// Where the figures were published.
    struct Source: Decodable {
        let repo: String?
        let commit: String?
        let url: String?

        var isNamed: Bool { url != nil || repo != nil && commit != nil }
    }

    let url: URL

    var testDescription: String { url.pathComponents.suffix(2).joined(separator: "/") }

    /// Throws if the folder is missing, so that no test passes for lack of data.
    static func all(in name: String) throws -> [Recording] {
        let folder: URL = Project.root.appendingPathComponent("Tests/LayoutshotTests/Recorded/\(name)")
        return try FileManager.default.subpathsOfDirectory(atPath: folder.path).filter { $0.hasSuffix(".json") }
            .sorted().map { Recording(url: folder.appendingPathComponent($0)) }
    }

    func decode<Value: Decodable>(as type: Value.Type) throws -> Value {
        try JSONDecoder().decode(type, from: Data(contentsOf: url))
    }

    func scene() throws -> Scene {
        let file = try #require(JSONSerialization.jsonObject(with: Data(contentsOf: url)) as? [String: Any])
        let json: Data = try JSONSerialization.data(
            withJSONObject: #require(file["scene"]), options: [.sortedKeys, .withoutEscapingSlashes])
        return try Scene(parsing: String(decoding: json, as: UTF8.self))
    }
}
