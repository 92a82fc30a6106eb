import Foundation
import Layoutshot
import TestSupport
import Testing

@testable import LayoutshotCLI

struct SourceExcerptTests {
    @Test(
        arguments: [
            (1, 1, "^one"), (2, 3, "tw^ö"), (3, 1, "^"), (4, 7, "…2345^6789…"), (4, 99, "…89ab^"), (9, 1, nil),
        ] as [(Int, Int, String?)])
    func cutsAroundThePlace(line: Int, column: Int, expected: String?) throws {
        let folder = try ScratchFolder()
        let file: URL = try folder.write("one\r\ntwö\r\r0123456789ab", to: "a.yaml")
        let span = SourceSpan(file: file.path, line: line, column: column)
        #expect(SourceExcerpt.read([span], reach: 4)[span].map { $0.before + "^" + $0.after } == expected)
    }
}
