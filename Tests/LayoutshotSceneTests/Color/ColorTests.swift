import LayoutshotDisplay
import LayoutshotScene
import TestSupport
import Testing

@Suite struct ColorTests {
    @Test func resolvesEverySpelling() throws {
        let samples: [(Color, Appearance, SystemVersion, RGBA)] = [
            ("#f80", .light, .v26, RGBA(255, 136, 0)), ("#0A0b0C33", .dark, .v26, RGBA(10, 11, 12, alpha: 0.2)),
            ("systemBlue", .light, .v26, RGBA(0, 136, 255)), (.systemBlue, .light, .v18, RGBA(0, 122, 255)),
            (.systemBlue, .dark, .v18, RGBA(10, 132, 255)), (.systemGray5, .dark, .v18, RGBA(44, 44, 46)),
            (Color(light: .white, dark: .label).opacity(0.5), .dark, .v26, RGBA(255, 255, 255, alpha: 0.5)),
        ]
        for (color, appearance, os, expected) in samples {
            #expect(try Theme(appearance: appearance, os: os).resolve(color) == expected)
        }
    }

    @Test(arguments: ["#12", "#12345", "#gggggg", "#１２３", "ff0000", "", "#123456789"])
    func refusesWhatIsNoColour(text: String) {
        #expect(failure { try Color(parsing: text) }.contains("is not a colour"))
    }
}
