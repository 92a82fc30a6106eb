import Foundation
import TestSupport
import Testing

/// The project's own scenes and data, for tests that go through all of them.
struct Sample {
    /// For an example in a page, with its line.
    let name: String
    let bytes: [UInt8]
    let folder: URL

    /// The manual's pages.
    static var pages: [Sample] {
        [Sample(Project.root.appendingPathComponent("README.md"))].compactMap(\.self) + files(in: "docs", ["md"])
    }

    /// Every block of the manual that is marked `yaml`, and not as a fragment.
    static var examples: [Sample] {
        pages.flatMap { page -> [Sample] in
            let lines: [String] = page.text.components(separatedBy: "\n")
            return lines.indices.filter { lines[$0].trimmingCharacters(in: .whitespaces) == "```yaml" }.map { start in
                let block: String = lines[(start + 1)...].prefix { !$0.contains("```") }.joined(separator: "\n")
                return Sample(name: "\(page.name) line \(start + 1)", bytes: Array(block.utf8), folder: page.folder)
            }
        }
    }

    static func files(in folder: String, _ extensions: [String]) -> [Sample] {
        let root: URL = Project.root.appendingPathComponent(folder).resolvingSymlinksInPath()
        let names: [String] = (try? FileManager.default.subpathsOfDirectory(atPath: root.path)) ?? []
        let samples: [Sample] = names.sorted().map { root.appendingPathComponent($0) }.filter {
            extensions.contains($0.pathExtension)
        }
        .compactMap(Sample.init)
        #expect(!samples.isEmpty, "\(folder) has no samples, so nothing would be tested")
        return samples
    }

    var text: String { String(decoding: bytes, as: UTF8.self) }
    var path: String { folder.appendingPathComponent(name).path }
}

extension Sample {
    init?(_ file: URL) {
        guard let data = try? Data(contentsOf: file) else { return nil }
        self.init(name: file.lastPathComponent, bytes: Array(data), folder: file.deletingLastPathComponent())
    }
}
