import Layoutshot
import Testing

@testable import LayoutshotPreview

/// `.ci/checks/uikit` runs the command itself.
struct PreviewRequestTests {
    private func request(_ line: String) throws -> PreviewRequest {
        try PreviewRequest(words: line.split(separator: " ").map(String.init))
    }

    @Test func eachCombinationGetsAFileAndItsSettings() throws {
        let files = try request("json iphone-se --appearance light,dark --text-size=AX3").files(for: "Inbox")
        #expect(files.map(\.name) == ["Inbox.light.ax3.json", "Inbox.dark.ax3.json"])
        let scene = Scene().with(files[1].apply)
        #expect(scene.appearance == .dark && scene.textSize == .ax3)
        #expect(try scene.device == Device(named: "iphone-se"))
        #expect(try request("").files(for: "Inbox").map(\.name) == ["Inbox.png"])
        #expect(try request("lint --locale de").files(for: "Inbox").map(\.name) == ["Inbox.de.lint.json"])
    }

    @Test(arguments: [
        "bmp", "png toaster", "--appearance dim", "--appearance", "--dark", "--only Outbox", "lint ipad-air 40",
    ])
    func aMistakeIsRefused(line: String) {
        #expect(throws: LayoutshotError.self) { try request(line).names(among: ["Inbox"]) }
    }
}
