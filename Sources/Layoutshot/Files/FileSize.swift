import Foundation

/// Sizes of files as people write them. A megabyte is a million bytes, so a size keeps within a limit in either sense.
package enum FileSize {
    private static let units: KeyValuePairs<String, Double> = [
        "GB": 1e9, "MB": 1e6, "KB": 1e3, "GiB": 0x1p30, "MiB": 0x1p20, "KiB": 0x1p10, "B": 1, "": 1,
    ]

    /// With three digits, and rounded up, so that a file which is too large never seems to fit.
    package static func text(_ bytes: Int) -> String {
        guard let (name, unit) = units.prefix(3).first(where: { Double(bytes) >= $0.value }) else {
            return "\(bytes) bytes"
        }
        let step: Double = unit / (Double(bytes) >= 100 * unit ? 1 : Double(bytes) >= 10 * unit ? 10 : 100)
        return "\(((Double(bytes) / step).rounded(.up) * step / unit).text(decimals: 2)) \(name)"
    }

    /// The bytes in `10MB`, `1.5 MiB`, `800k` or `2048`, in any letter case; nil for anything else.
    package static func bytes(in text: String) -> Int? {
        guard let match = text.lowercased().wholeMatch(of: /([0-9]{1,13}(?:\.[0-9]{1,9})?) ?([a-z]*)/),
            let number = Double(match.1),
            let unit = units.first(where: { [match.2, match.2 + "b"].contains($0.key.lowercased()[...]) })
        else { return nil }
        return Int(exactly: (number * unit.value).rounded())
    }
}
