import Foundation
import LayoutshotCells

/// Reads the bytes as a string catalog and as a property list, and fills in every string with arguments of each kind.
func format(strings bytes: [UInt8]) throws {
    let arguments: [[any CVarArg]] = [
        [], [1, "text", 2.5], ["text", Int.min, Double.nan], [UInt64.max, -Double.infinity],
    ]
    var table = StringTable()
    for kind in ["xcstrings", "strings"] { try? table.read(Data(bytes), fileExtension: kind, language: "de") }
    for format in table.entries.values {
        for (list, language) in zip(arguments, ["de", "ru", "ar", "pl"]) {
            _ = FormatString(arguments: list, locale: Locale(identifier: language), language: language).text(of: format)
        }
    }
    _ = try StringCatalog(Data(bytes)).translations
}
