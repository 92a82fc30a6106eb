import Foundation
import Layoutshot
import TestSupport
import Testing

struct ScreenTests {
    @Test(arguments: [("music", "de"), ("profile", "ar"), ("shop", "fr")])
    func nothingIsCutOrUntranslatedInTheSecondLanguage(name: String, locale: String) throws {
        let scene = try Scene(contentsOf: Project.fixture(name))
        let report = try scene.lint(variants: Variants(textSizes: [.large, .xxxLarge], locales: [locale]))
        #expect(report.isClean && !report.text.contains("warning"), "\(report.text)")
        #expect(try Set(ShownScene(scene, in: locale).texts) != Set(ShownScene(scene).texts))
    }
}
