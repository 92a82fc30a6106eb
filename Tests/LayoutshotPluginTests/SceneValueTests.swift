import Layoutshot
import TestSupport
import Testing

@testable import UIKit

@MainActor
struct SceneValueTests {
    private func run<Value>(in locale: String, _ work: @MainActor @Sendable () -> Value) throws -> Value {
        try Scene().with { $0.locale = locale }.runUIKit(work).value
    }

    @Test func eachRunDrawsTheSameNumbers() throws {
        let runs = try (0..<2).map { _ in try run(in: "en") { [Ticket.draw(), Ticket.draw()] } }
        #expect(runs[0] == runs[1])
        #expect(zip(runs[0][0], runs[0][1]).allSatisfy { $0 != $1 })
    }

    @Test func aStaticValueTakesNoneOfAScenesNumbers() throws {
        let runs = try (0..<2).map { _ in try run(in: "en") { (Ticket.samples + [Ticket(), Ticket()]).map(\.id) } }
        #expect(runs[0] == runs[1])
        #expect(Set(runs[1]).count == 4)
    }

    @Test func eachRunStartsWithNoDefaults() throws {
        for _ in 0..<2 { #expect(try run(in: "en") { [Ticket.visit(), Ticket.visit()] } == [1, 2]) }
    }

    @Test func theClockIsFixedAndTheLocaleIsTheScenes() throws {
        #expect(try run(in: "en") { Ticket.stamps() } == ["Wednesday 09:41", "January", "1,234.5", "en_US", "10"])
        #expect(try run(in: "de") { Ticket.stamps() } == ["Mittwoch 09:41", "Januar", "1.234,5", "de_DE", "10"])
    }

    @Test func foundationsOwnCallsFollowTheScene() throws {
        let expected = [
            "true false true", #"0 0.0 ["de"]"#, "15.1.2025", "1.000", "1.000", "1.000", "1000", "1000", "value",
        ]
        #expect(try run(in: "de") { shadowedCalls() } == expected)
    }

    @Test func theFormattersThatLinuxLacksWork() throws {
        #expect(try run(in: "en") { Words.durations } == ["1:02:03", "1h 2m", "2 hours ago", "2 days ago", "a and b"])
    }

    @Test func stringsAndDataComeFromTheAppsBundle() throws {
        let folder = try ScratchFolder()
        try folder.write("{}", to: "data.json")
        try folder.write("/* A comment. */\n\"greeting\" = \"Hello\";", to: "en.lproj/Localizable.strings")
        try folder.write("\u{FEFF}\"greeting\" = \"Привет\";\r\n", to: "ru.lproj/Localizable.strings")
        try folder.write(
            """
            <?xml version="1.0" encoding="UTF-8"?>
            <plist version="1.0"><dict><key>songs</key><dict>
            <key>NSStringLocalizedFormatKey</key><string>%#@n@!</string>
            <key>n</key><dict><key>one</key><string>%d песня</string><key>few</key><string>%d песни</string>
            <key>many</key><string>%d песен</string></dict></dict></dict></plist>
            """, to: "ru.lproj/Localizable.stringsdict")
        try folder.write(
            """
            {"strings": {"%lld albums by %@": {"localizations": {"de": {"variations": {"plural": {
            "one": {"stringUnit": {"value": "Ein Album von %2$@"}},
            "other": {"stringUnit": {"value": "%lld Alben von %@"}}}}}}}}}
            """, to: "Localizable.xcstrings")
        try AppBundle.$substitute.withValue(folder["data.json"].deletingLastPathComponent()) {
            let greetings = try ["en", "ru-RU", "ja"].map { try run(in: $0) { Words.greeting } }
            #expect(greetings == ["Hello", "Привет", "Hello"])
            let songs = try run(in: "ru") { [21, 3, 11].map(Words.songs) }
            #expect(songs == ["21 песня!", "3 песни!", "11 песен!"])
            let albums = try run(in: "de") { [1, 1200].map { Words.albums($0, by: "Ada") } }
            #expect(albums == ["Ein Album von Ada", "1.200 Alben von Ada"])
            let untranslated = try run(in: "en") { [Words.albums(2, by: "100%"), Words.data] }
            #expect(untranslated == ["2 albums by 100%", "data.json"])
        }
    }

    @Test func aBrokenTableIsAnErrorThatNamesIt() throws {
        let folder = try ScratchFolder()
        try folder.write("\"greeting\" = \"Hello", to: "en.lproj/Localizable.strings")
        let error = #expect(throws: LayoutshotError.self) {
            try AppBundle.$substitute.withValue(folder["en.lproj"].deletingLastPathComponent()) {
                try run(in: "en") { Words.greeting }
            }
        }
        #expect(error?.diagnostics.first?.message.contains("en.lproj/Localizable.strings") == true)
    }
}
