import Foundation
import Testing

@testable import LayoutshotRewriter

/// What is written for a build on macOS. These tests check the text, and compile none of it.
struct DarwinTests {
    private func module(_ text: String, isOnDarwin: Bool) -> AppModule {
        AppModule(files: [SourceFile(path: "A.swift", bytes: Array(text.utf8))], isOnDarwin: isOnDarwin)
    }

    private func copy(of text: String, isOnDarwin: Bool) -> String {
        String(decoding: module(text, isOnDarwin: isOnDarwin).files[0].rewritten, as: UTF8.self)
            .trimmingCharacters(in: .whitespaces)
    }

    @Test(arguments: [
        ("import Foundation\nlet a = 1", "import UIKit\nlet a = 1"),
        ("let a = String(localized: \"b\")", "let a = String(_localized: \"b\")"),
        ("var a: String.LocalizationValue?", "var a:       _LocalizationValue?"),
        ("import UIKit\nf(CGColorSpaceCreateDeviceRGB())", "import UIKit\nf(CGColorSpace._deviceRGB())"),
    ])
    func aNameThatTheSystemHasChangesThereAlone(text: String, expected: String) {
        #expect(copy(of: text, isOnDarwin: true) == expected)
        #expect(copy(of: text, isOnDarwin: false) == text)
    }

    @Test func anAppKeepsItsOwnLocalizedInitializer() {
        let text = "extension String { init(localized key: Key) {} }\nlet a = String(localized: .title)"
        #expect(copy(of: text, isOnDarwin: true) == text)
    }

    @Test(arguments: [true, false])
    func thePreferredNamesAreImportedThereAlone(isOnDarwin: Bool) {
        let support = module("", isOnDarwin: isOnDarwin).supportFile(module: "App", resources: nil)
        #expect(support.contains("@_exported import LayoutshotCoreGraphics") == isOnDarwin)
    }
}
