import Foundation
import LayoutshotCells

/// One colour as a colour set holds it: components in some colour space, or the name of a system colour.
struct AssetColor: Decodable {
    /// Xcode writes `"0.502"`, `"128"` or `"0x80"`, and its older versions wrote a number.
    struct Component: Decodable {
        /// Nil when it is no number.
        let value: Double?
        /// Whether `value` runs to 255.
        let isByte: Bool

        init(from decoder: any Decoder) throws {
            let container: any SingleValueDecodingContainer = try decoder.singleValueContainer()
            guard let text = try? container.decode(String.self) else {
                let number: Double = try container.decode(Double.self)
                value = number
                isByte = number >= 2
                return
            }
            // Some versions wrote the decimal comma of the Mac's language.
            let plain: String = text.trimmingCharacters(in: .whitespaces).replacingOccurrences(of: ",", with: ".")
            value = Double(plain).flatMap { $0.isFinite ? $0 : nil }
            isByte = !plain.contains(".")
        }

        var share: CGFloat? { value.map { CGFloat(isByte ? $0 / 255 : $0) } }
    }

    enum CodingKeys: String, CodingKey {
        case components, reference
        case space = "color-space"
    }

    let space: String?
    let components: [String: Component]?
    let reference: String?

    /// Nil when it is not understood.
    var color: UIColor? {
        if let reference {
            let name: String = reference.hasSuffix("Color") ? String(reference.dropLast("Color".count)) : reference
            return ((try? Color(parsing: name)) ?? (try? Color(parsing: reference))).map { UIColor(lowered: $0) }
        }
        // Opacity is a fraction even when it is written as "1".
        let opacity: Double = components?["alpha"]?.value ?? 1
        let alpha = CGFloat(opacity > 1 ? opacity / 255 : opacity)
        if let white = components?["white"]?.share { return UIColor(white: white, alpha: alpha) }
        let parts: [CGFloat] = ["red", "green", "blue"].compactMap { components?[$0]?.share }
        guard parts.count == 3 else { return nil }
        switch space ?? "srgb" {
        case "srgb", "extended-srgb": return UIColor(red: parts[0], green: parts[1], blue: parts[2], alpha: alpha)
        case "display-p3": return UIColor(displayP3Red: parts[0], green: parts[1], blue: parts[2], alpha: alpha)
        case "extended-linear-srgb":
            let encoded: [CGFloat] = parts.map { $0 <= 0.0031308 ? 12.92 * $0 : 1.055 * pow($0, 1 / 2.4) - 0.055 }
            return UIColor(red: encoded[0], green: encoded[1], blue: encoded[2], alpha: alpha)
        default: return nil
        }
    }
}
