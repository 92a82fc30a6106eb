import LayoutshotLayout
import Testing

struct QuotingTests {
    @Test func aNoBreakSpaceIsSpelledOutOnlyWhenItIsTheChange() {
        #expect(String.quoted(changing: "84\u{A0}€", to: "1\u{202F}089\u{A0}€") == ("'84 €'", "'1 089 €'"))
        #expect(String.quoted(changing: "84 €", to: "84\u{A0}€") == ("'84 €'", #"'84\u{A0}€'"#))
    }
}
