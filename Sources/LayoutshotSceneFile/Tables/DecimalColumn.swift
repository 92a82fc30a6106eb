import Foundation
import LayoutshotLayout

/// A column that must hold numbers, which a spreadsheet may have written with decimal commas.
struct DecimalColumn {
    private let name: String
    /// Whether `1,234` is a little over one; nil when nothing in the file tells.
    private let hasDecimalCommas: Bool?
    /// Whether any number of the column can only have a decimal comma.
    private let showsDecimalComma: Bool

    init(_ column: Int, of table: Table) {
        name = table.columns[column]
        let evidence: [Bool] = table.rows.compactMap { row in
            column < row.cells.count ? Self.usesDecimalComma(Self.digits(of: row.cells[column])) : nil
        }
        showsDecimalComma = evidence.contains(true)
        // Spreadsheets separate cells with semicolons where the comma is the decimal mark.
        hasDecimalCommas = evidence.first ?? (table.delimiter == .semicolon ? true : nil)
    }

    /// `cell` with a decimal point and no grouping; as it is, if it is no such number.
    func number(_ cell: String, at place: Place, log: ProblemLog) -> String {
        let digits: String = Self.digits(of: cell)
        guard digits.utf8.contains(.comma) else {
            // It may be a spreadsheet's thousands, or a decimal that was typed in later.
            if showsDecimalComma, digits.contains("."), Self.usesDecimalComma(digits) == nil {
                log.add(
                    place.error(
                        .ambiguousNumber,
                        "the point of \(cell.quoted) in \(name.quoted) may mark decimals or thousands",
                        hint: "write decimals with a comma, as the column does, and thousands with no point"))
            }
            return digits.isEmpty ? cell : digits
        }
        guard let isDecimal = Self.usesDecimalComma(digits) ?? hasDecimalCommas else {
            log.add(
                place.error(
                    .ambiguousNumber, "the comma of \(cell.quoted) in \(name.quoted) may mark decimals or thousands",
                    hint: "write decimals with a point, and thousands with no comma"))
            return "1"
        }
        let parts: [Substring] = digits.split(separator: isDecimal ? "," : ".", omittingEmptySubsequences: false)
        let groups: [Substring] = parts[0].split(separator: isDecimal ? "." : ",", omittingEmptySubsequences: false)
        guard parts.count <= 2, groups.dropFirst().allSatisfy({ $0.count == 3 }) else { return cell }
        return ([groups.joined()] + parts.dropFirst().map(String.init)).joined(separator: ".")
    }

    /// The cell without spaces between its digits; empty if it has anything that a number does not.
    private static func digits(of cell: String) -> String {
        var digits: String = cell
        if Double(cell) == nil { digits.unicodeScalars.removeAll { ["\u{A0}", "\u{202F}"].contains($0) } }
        return digits.utf8.allSatisfy { $0.isDigit || $0.isAny(of: ".,-+eE") } ? digits : ""
    }

    /// What one number says about its decimal mark; nil when it could be either.
    private static func usesDecimalComma(_ digits: String) -> Bool? {
        guard let last = digits.lastIndex(where: { $0 == "," || $0 == "." }) else { return nil }
        let before: Substring = digits[..<last]
        let isComma: Bool = digits[last] == ","
        if before.contains(digits[last]) { return !isComma }
        let whole: Substring = before.drop { $0 == "-" || $0 == "+" }
        let couldGroup: Bool =
            digits[last...].count == 4 && (1...3).contains(whole.count) && whole.first != "0"
            && whole.allSatisfy(\.isNumber)
        return couldGroup ? nil : isComma
    }
}
