import Foundation
import LayoutshotCells

/// The value of a property in a nib: an attribute's text, or an element. Each reading is nil if it does not apply.
@MainActor
struct NibValue {
    /// No length in a nib is larger, and arithmetic on these stays finite.
    private static let largestNumber: Double = 1e6

    let text: String
    var element: NibElement?
    /// For the colours that the nib's resources define.
    var document: NibElement?

    init(_ text: String) { self.text = text }

    init(_ element: NibElement, in document: NibElement) {
        text = element["value"] ?? element.text
        self.element = element
        self.document = document
    }

    var number: CGFloat? { Double(text).flatMap { abs($0) <= Self.largestNumber ? CGFloat($0) : nil } }
    var float: Float? { number.map { Float($0) } }
    var integer: Int? { number.map { Int($0) } }
    var flag: Bool? { text == "YES" ? true : text == "NO" ? false : nil }
    var priority: UILayoutPriority? { float.map { UILayoutPriority($0) } }

    var string: String? {
        guard element?["base64-UTF8"] == "YES" else { return text }
        // Xcode leaves the padding off.
        let digits: String = text.filter { !$0.isWhitespace }
        let padded: String = digits + String(repeating: "=", count: (4 - digits.count % 4) % 4)
        return Data(base64Encoded: padded).flatMap { String(validating: $0, as: UTF8.self) }
    }

    var point: CGPoint? { numbers("x", "y").map { CGPoint(x: $0[0], y: $0[1]) } }
    var size: CGSize? { numbers("width", "height").map { CGSize(width: $0[0], height: $0[1]) } }

    var rect: CGRect? {
        numbers("x", "y", "width", "height").map { CGRect(x: $0[0], y: $0[1], width: $0[2], height: $0[3]) }
    }

    var insets: UIEdgeInsets? {
        let sides: [CGFloat]? =
            element?.tag == "inset"
            ? numbers("minY", "minX", "maxY", "maxX") : numbers("top", "left", "bottom", "right")
        return sides.map { UIEdgeInsets(top: $0[0], left: $0[1], bottom: $0[2], right: $0[3]) }
    }

    var directionalInsets: NSDirectionalEdgeInsets? {
        numbers("top", "leading", "bottom", "trailing").map {
            NSDirectionalEdgeInsets(top: $0[0], leading: $0[1], bottom: $0[2], trailing: $0[3])
        }
    }

    var autoresizingMask: UIView.AutoresizingMask? {
        let parts: [(String, UIView.AutoresizingMask)] = [
            ("flexibleMinX", .flexibleLeftMargin), ("widthSizable", .flexibleWidth),
            ("flexibleMaxX", .flexibleRightMargin), ("flexibleMinY", .flexibleTopMargin),
            ("heightSizable", .flexibleHeight), ("flexibleMaxY", .flexibleBottomMargin),
        ]
        return UIView.AutoresizingMask(parts.filter { element?[$0.0] == "YES" }.map(\.1))
    }

    /// A named image, or a symbol if the resources say that it is one.
    var image: UIImage? {
        let name: String = element?["image"] ?? text
        let isSymbol: Bool = (element ?? resource("image", named: name))?["catalog"] == "system"
        return isSymbol ? UIImage(systemName: name) : UIImage(_surelyNamed: name)
    }

    var color: UIColor? {
        guard let element, element.tag == "color" else { return nil }
        if let name = element["systemColor"] ?? element["cocoaTouchSystemColor"] {
            if name == "tintColor" { return .tintColor }
            if name == "groupTableViewBackgroundColor" { return .systemGroupedBackground }
            let bareName: String = name.hasSuffix("Color") ? String(name.dropLast(5)) : name
            if Color.names.contains(bareName), let known = try? Color(parsing: bareName) {
                return UIColor(lowered: known)
            }
            return components ?? savedColor("systemColor", named: name)
        }
        guard let name = element["name"] else { return components }
        if element["catalog"] == "System" { return name == "textColor" || name == "labelColor" ? .label : nil }
        guard AppAssets.current.color(named: name) == nil, let saved = savedColor("namedColor", named: name) else {
            return UIColor(_surelyNamed: name)
        }
        Host.current.warn(
            .nibNotUnderstood, "the colour '\(name)' is in no linked catalog, so the nib's copy of it is used",
            hint: AppBundle.linkHint(for: [name + ".colorset"])
                ?? "add its catalog with 'layoutshot link'; the copy has no dark variant")
        return saved
    }

    /// The case of a UIKit enumeration that has this name.
    func choice<Choice: RawRepresentable<Int>>() -> Choice? {
        for number in -1...128 {
            if let choice = Choice(rawValue: number), "\(choice)" == text { return choice }
        }
        return nil
    }

    func attribute(_ name: String) -> NibValue? {
        element?[name].map {
            var value = NibValue($0)
            value.document = document
            return value
        }
    }

    func child(_ key: String) -> NibValue? {
        guard let document, let child = element?.child(key: key) else { return nil }
        return NibValue(child, in: document)
    }

    /// What is left out is 0.
    private func numbers(_ names: String...) -> [CGFloat]? {
        guard let element else { return nil }
        let numbers: [CGFloat] = names.compactMap { NibValue(element[$0] ?? "0").number }
        return numbers.count == names.count ? numbers : nil
    }

    private var components: UIColor? {
        let alpha: CGFloat = attribute("alpha")?.number ?? 1
        if let white = attribute("white")?.number { return UIColor(white: white, alpha: alpha) }
        guard element?["red"] != nil, let parts = numbers("red", "green", "blue") else { return nil }
        return element?["customColorSpace"] == "displayP3"
            ? UIColor(displayP3Red: parts[0], green: parts[1], blue: parts[2], alpha: alpha)
            : UIColor(red: parts[0], green: parts[1], blue: parts[2], alpha: alpha)
    }

    /// Xcode saves a copy of each colour that is used by name.
    private func savedColor(_ tag: String, named name: String) -> UIColor? {
        guard let document, let saved = resource(tag, named: name)?.children.first else { return nil }
        return NibValue(saved, in: document).components
    }

    private func resource(_ tag: String, named name: String) -> NibElement? {
        document?.list("resources").first { $0.tag == tag && $0["name"] == name }
    }
}
