import LayoutshotLayout

extension RunResults {
    /// JUnit XML with a suite for each scene. It has no times, so that the same results give the same bytes.
    package var junit: String {
        var lines: [String] = [
            #"<?xml version="1.0" encoding="UTF-8"?>"#, "<testsuites name=\"layoutshot\"\(totals(of: snapshots))>",
        ]
        for suite in snapshots.sorted(by: { $0.name < $1.name }).grouped(by: \.scene) {
            lines.append("  <testsuite name=\"\(Markup.escape(suite[0].scene))\"\(totals(of: suite))>")
            lines += suite.map(testCase) + ["  </testsuite>"]
        }
        return (lines + ["</testsuites>\n"]).joined(separator: "\n")
    }

    /// One for each failure, at the scene's file, for CI to show beside the code.
    package var annotations: [Diagnostic] {
        snapshots.filter(fails).map { result in
            Diagnostic(
                .error, "snapshot-\(result.status.rawValue)",
                (["\(result.name):"] + result.messages).joined(separator: "\n"),
                span: result.file.map { SourceSpan(file: $0, line: result.line ?? 1, column: 1) })
        }
    }

    private func tag(for result: SnapshotResult) -> String? {
        if fails(result) { return result.status == .error ? "error" : "failure" }
        return result.status == .passed ? nil : "skipped"
    }

    private func totals(of results: [SnapshotResult]) -> String {
        let tags: [String?] = results.map(tag)
        let counts: [String] = [("failures", "failure"), ("errors", "error"), ("skipped", "skipped")].map { name, tag in
            " \(name)=\"\(tags.count { $0 == tag })\""
        }
        return " tests=\"\(results.count)\"" + counts.joined()
    }

    private func testCase(_ result: SnapshotResult) -> String {
        var start: String =
            "    <testcase classname=\"\(Markup.escape(result.scene))\" name=\"\(Markup.escape(result.name))\""
        if let file = result.file { start += " file=\"\(Markup.escape(file))\"" }
        guard let tag = tag(for: result) else { return start + "/>" }
        let message: String = Markup.escape(result.messages.first ?? result.status.rawValue)
        let body: String = result.messages.map(Markup.escape).joined(separator: "\n")
        return start + "><\(tag) message=\"\(message)\">\(body)</\(tag)></testcase>"
    }
}

extension SnapshotResult {
    /// The folder of its reference; for a scene that could not be read, its name.
    package var scene: String { name.lastIndex(of: "/").map { String(name[..<$0]) } ?? name }
}
