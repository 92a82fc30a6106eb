import LayoutshotSnapshots
import Testing

struct MarkdownSummaryTests {
    private func summary(_ results: [SnapshotResult]) -> String {
        MarkdownSummary(RunResults(results), acceptLine: AcceptLine(report: nil, snapshots: nil)).text
    }

    private func failure(_ name: String, _ message: String) -> SnapshotResult {
        var result = SnapshotResult(name: name, status: .failed, messages: [message])
        result.cause = message
        return result
    }

    @Test func usersTextIsOnlyEverCode() {
        let text = "``` @team <img src=x>\n# [a](b)"
        #expect(
            summary([failure("a", text), failure("b`*", text), SnapshotResult(name: "c", status: .passed)]) == """
                <!-- Layoutshot summary -->
                ### Layoutshot: 2 of 3 snapshots need a look

                2 failed, 1 passed

                #### 2 failed: ```` ``` @team <img src=x>\\n# [a](b) ````

                ````text
                a
                    ``` @team <img src=x>
                    # [a](b)
                ````

                Also `` b`* ``.

                """)
    }

    @Test func aThousandCausesFitAComment() {
        let text = summary((0..<1_000).map { failure("scene/\($0)", "\($0) " + String(repeating: "é", count: 900)) })
        let shown = text.ranges(of: "####").count
        #expect(
            text.utf8.count < 65_536 && text.hasSuffix("The report has \(1_000 - shown) more snapshots to look at.\n"))
    }
}
