import Foundation
import Layoutshot
import TestSupport
import Testing

struct ManualTests {
    @Test func theManualExplainsEveryRule() throws {
        let page = try String(contentsOf: Project.root.appendingPathComponent("docs/lint.md"), encoding: .utf8)
        #expect(LintRule.allCases.filter { !page.contains("\n| `\($0.rawValue)` |") }.isEmpty)
        #expect(ViewRule.allCases.filter { !page.contains("\n| `\($0.rawValue)` |") }.isEmpty)
    }

    @Test(arguments: [("findings.png", "PNG"), ("findings.pdf", "%PDF"), ("findings.svg", "<svg")])
    func theSwiftExampleRuns(name: String, signature: String) throws {
        let folder = try ScratchFolder()
        let text: String = "layout: {type: flow, itemSize: [330, 50]}\nsections: [{items: 3}]"
        let path: String = try folder.write(text, to: "scene.yaml").path
        let picture: String = folder[name].path

        var scene = try Scene(contentsOfFile: path)
        scene.lint.silences.append(LintSettings.Silence(.textTruncated, reason: "Previews are cut on purpose."))
        let report: LintReport = try scene.lint(variants: Variants(textSizes: [.large, .ax3]), widths: 320...440)
        for finding in report.findings { print(finding.rule, finding.sections, finding.widths) }
        try report.render(to: picture)

        expect(report, finds: .itemExceedsContainer, saying: ["it shows at 320–329"])
        #expect(String(decoding: try Data(contentsOf: folder[name]).prefix(200), as: UTF8.self).contains(signature))
        #expect(failure { try report.render(to: path) } != "")
    }
}
