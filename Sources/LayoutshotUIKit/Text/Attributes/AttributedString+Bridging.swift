import Foundation

/// Carries one attribute between an `AttributeContainer` and a dictionary, which Foundation on Linux cannot do.
struct AttributeConversion: Sendable {
    let key: String
    let read: @Sendable (AttributeContainer) -> Any?
    let write: @Sendable (Any, inout AttributeContainer) -> Void

    init<Key: AttributedStringKey & SendableMetatype>(_ type: Key.Type) where Key.Value: Sendable {
        key = Key.name
        read = { container in container[Key.self].map { ($0 as? NSUnderlineStyle)?.rawValue ?? $0 as Any } }
        write = { value, container in
            let number: CGFloat? = CGFloat(attribute: value)
            let style: NSUnderlineStyle? = NSUnderlineStyle(attribute: value)
            let url: URL? = (value as? String).flatMap { URL(string: $0) }
            container[Key.self] =
                value as? Key.Value ?? number as? Key.Value ?? style as? Key.Value ?? url as? Key.Value
        }
    }
}

extension AttributeContainer {
    public init(_ dictionary: [NSAttributedString.Key: Any]) {
        self.init()
        for conversion in AttributeScopes.UIKitAttributes.conversions {
            if let value = dictionary[NSAttributedString.Key(conversion.key)] { conversion.write(value, &self) }
        }
    }
}

extension Dictionary where Key == NSAttributedString.Key, Value == Any {
    public init(_ container: AttributeContainer) {
        self.init()
        for conversion in AttributeScopes.UIKitAttributes.conversions {
            self[NSAttributedString.Key(conversion.key)] = conversion.read(container)
        }
    }
}

extension AttributedString {
    public init(_ string: NSAttributedString) {
        self.init()
        for (text, attributes) in string.attributeRuns {
            append(AttributedString(text, attributes: AttributeContainer(attributes)))
        }
    }
}

// There is one scope here, so naming it changes nothing.
extension AttributedString {
    public init<Scope: AttributeScope>(
        _ string: NSAttributedString, including scope: KeyPath<AttributeScopes, Scope.Type>
    ) throws {
        self.init(string)
    }
}

extension NSAttributedString {
    public convenience init<Scope: AttributeScope>(
        _ string: AttributedString, including scope: KeyPath<AttributeScopes, Scope.Type>
    ) throws {
        self.init(string)
    }

    public convenience init(_ string: AttributedString) {
        let whole = NSMutableAttributedString(string: "")
        for run in string.runs {
            let text = String(String.UnicodeScalarView(string.unicodeScalars[run.range]))
            whole.append(NSAttributedString(string: text, attributes: [Key: Any](run.attributes)))
        }
        self.init(attributedString: whole)
    }

    /// The text, cut wherever its attributes change.
    var attributeRuns: [(text: String, attributes: [Key: Any])] {
        let units: [UInt16] = Array(string.utf16)
        var runs: [(text: String, attributes: [Key: Any])] = []
        var start: Int = 0
        while start < units.count {
            var range = NSRange()
            let found: [Key: Any] = attributes(at: start, effectiveRange: &range)
            var end: Int = min(max(range.upperBound, start + 1), units.count)
            // A range that was counted in characters may end inside one.
            if end < units.count, UTF16.isTrailSurrogate(units[end]) { end += 1 }
            runs.append((String(decoding: units[start..<end], as: UTF16.self), found))
            start = end
        }
        return runs
    }

    /// A copy in which `change` has been made to the attributes of every run.
    func changingAttributes(_ change: (inout [Key: Any]) -> Void) -> NSAttributedString {
        let whole = NSMutableAttributedString(string: "")
        for var run in attributeRuns {
            change(&run.attributes)
            whole.append(NSAttributedString(string: run.text, attributes: run.attributes))
        }
        return whole
    }
}

extension NSUnderlineStyle {
    init?(attribute value: Any?) {
        let number: Int? = CGFloat(attribute: value).flatMap { Int(exactly: Double($0)) }
        guard let bits = (value as? NSUnderlineStyle)?.rawValue ?? number else { return nil }
        self.init(rawValue: bits)
    }
}
