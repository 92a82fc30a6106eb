import Foundation
import LayoutshotCells
import Testing

struct FormatStringTests {
    @Test(arguments: [("%0$#@n@", "(null)"), ("%1$#@n@", "2 Lieder"), ("%0$d", "(null)")])
    func thereIsNoArgumentZero(format: String, text: String) throws {
        let rule: [String: Any] = ["NSStringLocalizedFormatKey": format, "n": ["other": "%d Lieder"]]
        let data = try PropertyListSerialization.data(fromPropertyList: ["songs": rule], format: .xml, options: 0)
        var table = StringTable()
        try table.read(data, fileExtension: "stringsdict", language: "de")
        let entry = try #require(table.entries["songs"])
        #expect(FormatString(arguments: [2], locale: nil, language: "de").text(of: entry) == text)
    }
}
