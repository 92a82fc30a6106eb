import Foundation
import TestSupport
import Testing

struct GalleryPageTests {
    @Test func thePageShowsEveryStillSceneAsItIs() throws {
        let page = try String(
            contentsOf: Project.root.appendingPathComponent("docs/gallery.md"), encoding: .utf8)
        let files: [String] = try FileManager.default.contentsOfDirectory(
            atPath: Project.root.appendingPathComponent("Fixtures").path)
        let names: [String] = files.filter { $0.hasSuffix(".yaml") }.map { String($0.dropLast(".yaml".count)) }
        #expect(!names.isEmpty)
        for name in names {
            let source = try String(contentsOf: Project.fixture(name), encoding: .utf8)
            let isQuoted = page.contains("```yaml\n\(source)```") && page.contains("src=\"../Snapshots/\(name)/")
            let isLinked = page.contains("](../Fixtures/\(name).yaml)") && page.contains("](images/\(name).jpg)")
            #expect(isQuoted || isLinked, "docs/gallery.md does not show Fixtures/\(name).yaml as it is")
        }
    }

    @Test func theManualsLinksAndPicturesExist() throws {
        let pages: [String] = try FileManager.default.contentsOfDirectory(
            atPath: Project.root.appendingPathComponent("docs").path)
        #expect(!pages.isEmpty)
        for page in ["README.md"] + pages.filter({ $0.hasSuffix(".md") }).map({ "docs/\($0)" }) {
            let file: URL = Project.root.appendingPathComponent(page)
            let text = try String(contentsOf: file, encoding: .utf8)
            for link in text.matches(of: /(?:\]\(|src=")([\w.\/-]+\.\w+)[#)"]/) {
                let target: URL = file.deletingLastPathComponent().appendingPathComponent(String(link.1))
                #expect(FileManager.default.fileExists(atPath: target.path), "\(page) links to \(link.1)")
            }
        }
    }
}
