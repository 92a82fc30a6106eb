import Foundation

extension BinaryFloatingPoint {
    /// For messages and the text of frames: up to three decimals, whatever the locale.
    package var text: String { text(decimals: 3) }

    /// Rounded to `decimals` places, at most 6, without trailing zeros.
    package func text(decimals: Int) -> String {
        let value = Double(self)
        guard value.isFinite, abs(value) < 9e18 else { return "\(value)" }
        guard abs(value) < 1e12 else { return String(Int(value)) }
        let unit: Int = (0..<decimals).reduce(1) { power, _ in power * 10 }
        let scaled = Int((abs(value) * Double(unit)).rounded())
        var result: String = (value < 0 && scaled != 0 ? "-" : "") + String(scaled / unit)
        guard scaled % unit != 0 else { return result }
        result += "." + String(unit + scaled % unit).dropFirst()
        while result.last == "0" { result.removeLast() }
        return result
    }
}
