import Foundation
import TestSupport
import Testing

struct DiagnosticsPageTests {
    @Test func listsEveryRuleThatIsDeclaredAndNoOther() throws {
        let sources = Project.root.appendingPathComponent("Sources")
        var declared: [String] = []
        for file in try FileManager.default.subpathsOfDirectory(atPath: sources.path) where file.hasSuffix(".swift") {
            let code = try String(contentsOf: sources.appendingPathComponent(file), encoding: .utf8)
            for part in code.components(separatedBy: "extension DiagnosticRule {").dropFirst() {
                declared += part.components(separatedBy: "\n}")[0].matches(of: /\("([^"]+)"\)/).map { String($0.1) }
            }
        }
        let page = try String(contentsOf: Project.root.appendingPathComponent("docs/diagnostics.md"), encoding: .utf8)
        let listed = page.split(separator: "\n").filter { $0.hasPrefix("| ") }.flatMap { row in
            row.split(separator: "|")[1].matches(of: /`([a-z-]+)`/).map { String($0.1) }
        }
        #expect(declared.count > 100)
        #expect(Set(declared).symmetricDifference(listed).sorted() == [])
        #expect(declared.count == Set(declared).count, "a rule is declared twice")
    }
}
