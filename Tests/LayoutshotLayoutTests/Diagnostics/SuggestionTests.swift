import LayoutshotLayout
import Testing

struct SuggestionTests {
    @Test(
        arguments: [("widht", "width"), ("HEIGHT", "height"), ("insets", "contentInsets"), ("colour", nil)]
            as [(String, String?)])
    func aNearNameIsSuggested(typed: String, meant: String?) {
        #expect(Suggestion.nearest(to: typed, among: ["width", "height", "contentInsets"]) == meant)
    }
}
