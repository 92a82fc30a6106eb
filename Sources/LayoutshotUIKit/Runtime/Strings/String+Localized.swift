import Foundation
import LayoutshotScene

/// Not for apps to name. A key, with a specifier for each interpolation, and the values to put back.
public struct _LocalizationValue: ExpressibleByStringInterpolation, Equatable, @unchecked Sendable {
    public struct StringInterpolation: StringInterpolationProtocol {
        var key: String = ""
        var arguments: [any CVarArg] = []

        public init(literalCapacity: Int, interpolationCount: Int) {}

        public mutating func appendLiteral(_ literal: String) {
            key += literal.replacingOccurrences(of: "%", with: "%%")
        }
        public mutating func appendInterpolation(_ value: Int) { appendInterpolation(value, specifier: "%lld") }
        public mutating func appendInterpolation(_ value: Double) { appendInterpolation(value, specifier: "%lf") }
        public mutating func appendInterpolation(_ value: some Any) {
            appendInterpolation("\(value)", specifier: "%@")
        }

        public mutating func appendInterpolation<Style: FormatStyle>(_ value: Style.FormatInput, format: Style) {
            appendInterpolation(_Scene.format(value, format))
        }

        public mutating func appendInterpolation(_ value: some CVarArg, specifier: String) {
            key += specifier
            arguments.append(value)
        }
    }

    let key: String
    let arguments: [any CVarArg]

    public init(_ key: String) {
        self.key = key
        arguments = []
    }

    public init(stringLiteral key: String) { self.init(key) }

    public init(stringInterpolation: StringInterpolation) {
        key = stringInterpolation.key
        arguments = stringInterpolation.arguments
    }

    public static func == (one: Self, other: Self) -> Bool {
        one.key == other.key && one.arguments.map { "\($0)" } == other.arguments.map { "\($0)" }
    }
}

extension String {
    // On macOS, Foundation's type of this name would make every use ambiguous, even in this module.
    #if !canImport(Darwin)
        public typealias LocalizationValue = _LocalizationValue
    #endif

    public init(
        localized value: _LocalizationValue, table: String? = nil, bundle: Bundle? = nil, locale: Locale? = nil,
        comment: StaticString? = nil
    ) {
        self.init(key: value.key, value: value, table: table, locale: locale)
    }

    public init(
        localized key: StaticString, defaultValue: _LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
        locale: Locale? = nil, comment: StaticString? = nil
    ) {
        self.init(key: "\(key)", value: defaultValue, table: table, locale: locale)
    }

    @_disfavoredOverload
    public init(localized resource: LocalizedStringResource) {
        self.init(key: resource.key, value: resource.defaultValue, table: resource.table, locale: nil)
    }

    private init(key: String, value: _LocalizationValue, table: String?, locale: Locale?) {
        let format: String = AppStrings.format(for: key, table: table) ?? value.key
        let filler = FormatString(arguments: value.arguments, locale: locale ?? _Scene.locale)
        self = value.arguments.isEmpty ? format : filler.text(of: format)
    }
}

public struct LocalizedStringResource: ExpressibleByStringInterpolation, Equatable, Sendable {
    public let key: String
    public let defaultValue: _LocalizationValue
    public let table: String?

    public init(_ value: _LocalizationValue, table: String? = nil, comment: StaticString? = nil) {
        key = value.key
        defaultValue = value
        self.table = table
    }

    public init(
        _ key: StaticString, defaultValue: _LocalizationValue, table: String? = nil, comment: StaticString? = nil
    ) {
        self.key = "\(key)"
        self.defaultValue = defaultValue
        self.table = table
    }

    public init(stringLiteral key: String) { self.init(_LocalizationValue(key)) }

    public init(stringInterpolation: _LocalizationValue.StringInterpolation) {
        self.init(_LocalizationValue(stringInterpolation: stringInterpolation))
    }
}
