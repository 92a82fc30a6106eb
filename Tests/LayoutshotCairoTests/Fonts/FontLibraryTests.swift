import Foundation
import LayoutshotDisplay
import LayoutshotPixels
import TestSupport
import Testing

@testable import LayoutshotCairo

struct FontLibraryTests {
    private let fonts: FontLibrary

    init() throws {
        fonts = try FontLibrary()
    }

    private static func page(_ text: TextBlock) -> DisplayList {
        Samples.page(
            width: 200, height: 30, scale: 2,
            [Samples.layer(.text(text, .black, in: CGRect(x: 0, y: 0, width: 200, height: 30)))])
    }

    private func files(for text: TextBlock, in library: FontLibrary? = nil) throws -> [FontFile] {
        try (library ?? fonts).files(usedBy: Self.page(text))
    }

    @Test(arguments: [
        ("مرحبا", "NotoSansArabic"), ("שלום", "NotoSansHebrew"), ("สวัสดี", "NotoSansThai"),
        ("नमस्ते", "NotoSansDevanagari"),
        ("🎉", "NotoColorEmoji"), ("1️⃣", "NotoColorEmoji"), ("日本語", "NotoSansCJK"), ("ᐃᓄᒃ", "NotoSansCanadianAboriginal"),
    ])
    func takesEachScriptFromItsFont(string: String, file: String) throws {
        let names: [String] = try files(for: Samples.text(string)).map(\.name)
        #expect(names.count == 2 && names[0].hasPrefix("Inter") && names[1].hasPrefix(file))
        let metrics: TextMetrics = try fonts.measure(Samples.text(string), width: .infinity)
        #expect(metrics.problem == nil && metrics.size.height == 17 * 1.25)
        #expect(try metrics.firstBaseline == fonts.measure(Samples.text("a"), width: .infinity).firstBaseline)
    }

    @Test func reportsTheDigestOfAFile() throws {
        let file: FontFile = try #require(files(for: Samples.text("a")).first)
        #expect(try ProgramRun("sha256sum", [file.path]).output.prefix(64) == file.sha256)
        #expect(fonts.defaultFonts().first?.file == file)
    }

    @Test func theScenesOwnFontsComeFirst() throws {
        var text: TextBlock = Samples.text("Shelf")
        text.font.family = "Noto Serif"
        let serif: FontFile = try #require(files(for: text).first)
        let own = try FontLibrary(files: [serif.path], folders: [])
        #expect(try own.measure(Samples.text("Shelf"), width: 99) == fonts.measure(text, width: 99))
        #expect(try own.measure(text, width: 99) != fonts.measure(Samples.text("Shelf"), width: 99))
        text.font.family = "Futura"
        #expect(try own.measure(text, width: 99).problem == .unknownFamily("Futura", available: ["Noto Serif"]))
    }

    @Test(arguments: [
        (400, 700, true), (400, 600, true), (400, 500, false), (700, 600, false), (700, 400, false), (700, 300, true),
    ])
    func aWeightThatTheScenesFilesLackIsReported(given: Int, asked: Int, isReported: Bool) throws {
        var text: TextBlock = Samples.text("Shelf")
        text.font.family = "Noto Serif"
        text.font.weight = given
        let own = try FontLibrary(files: [try #require(files(for: text).first).path], folders: [])
        text.font.weight = asked
        let expected: FontProblem = .missingWeight(family: "Noto Serif", weight: asked, nearest: given)
        #expect(try own.measure(text, width: 99).problem == (isReported ? expected : nil))
        #expect(try fonts.measure(text, width: 99).problem == nil)
    }

    @Test(arguments: [("ש", "fonts-noto-core"), ("🎉", "fonts-noto-color-emoji"), ("語", "fonts-noto-cjk")])
    func namesThePackageForAMissingGlyph(string: String, package: String) throws {
        let interAlone = try FontLibrary(files: files(for: Samples.text("a")).map(\.path), folders: [])
        let metrics: TextMetrics = try interAlone.measure(Samples.text("a \(string)\(string)"), width: 99)
        #expect(metrics.problem == .missingGlyphs(string, package: package))
    }

    @Test func aPreloadChangesNoMeasurementAndCountsAsNoUseOfAFont() throws {
        let (first, second) = try FontPreload.during { (try FontLibrary(), try FontLibrary()) }
        #expect(first.familiesInUse.withLock { $0.isEmpty } && first.installed !== second.installed)
        let text: TextBlock = Samples.text("A shelf of books")
        #expect(try first.measure(text, width: 60) == fonts.measure(text, width: 60))
    }

    @Test func aMissingInterIsTheMachinesFault() throws {
        let error: DrawingError? = #expect(throws: DrawingError.self) {
            try FontLibrary(folders: []).measure(Samples.text("a"), width: 99)
        }
        #expect(error?.isEnvironmental == true && error?.hint?.contains("fonts-inter") == true)
    }

    @Test func refusesFilesThatAreNotFonts() throws {
        let folder = try ScratchFolder()
        let files: [URL] = [folder["absent.ttf"], folder.url, try folder.write("OTTO, but no more", to: "cut.otf")]
        for file in files { #expect(throws: DrawingError.self) { try FontLibrary(files: [file.path]) } }
    }

    @Test func earlierTextNeverChangesLaterText() throws {
        let page: DisplayList = Self.page(Samples.text("“直” ⌘ ❤ 1 ؟"))
        let used: Renderer = try Samples.renderer()
        for string in ["🎉 ❤️", "こんにちは", "مرحبا", "한국어"] { _ = try used.bitmap(of: Self.page(Samples.text(string))) }
        #expect(try used.bitmap(of: page) == Samples.renderer().bitmap(of: page))
    }

    @Test func theLanguageChoosesTheFormOfHanCharacters() throws {
        let renderer: Renderer = try Samples.renderer()
        let pictures: [Bitmap] = try ["ja", "zh-Hans", "en"].map { language in
            var text: TextBlock = Samples.text("直")
            text.language = language
            return try renderer.bitmap(of: Self.page(text))
        }
        #expect(pictures[0] != pictures[1] && pictures[1] == pictures[2])
    }

    private static func mixedScripts() throws -> Data {
        try Samples.renderer().png(of: page(Samples.text("Shelf 直骨 бгд ۴۶")))
    }

    /// The libraries read their variables once, so this needs a new process.
    @Test func theEnvironmentChangesNothing() async throws {
        let result: ExitTest.Result? = await #expect(processExitsWith: .success, observing: [\.standardOutputContent]) {
            let folder = try ScratchFolder()
            let settings: [String: String] = [
                "LANGUAGE": "ja:sr:ur", "PANGO_LANGUAGE": "ja:sr:ur", "FC_LANG": "ja", "LC_ALL": "ja_JP.UTF-8",
                "FREETYPE_PROPERTIES": "cff:no-stem-darkening=0 truetype:interpreter-version=35",
                "FONTCONFIG_FILE": try folder.write("<fontconfig>broken", to: "fonts.conf").path,
                "PANGOCAIRO_BACKEND": "none",
            ]
            for (name, value) in settings { setenv(name, value, 1) }
            FileHandle.standardOutput.write(try FontLibraryTests.mixedScripts())
            precondition(getenv("LANGUAGE") != nil)
        }
        #expect(try Data(result?.standardOutputContent ?? []).range(of: Self.mixedScripts()) != nil)
    }
}
