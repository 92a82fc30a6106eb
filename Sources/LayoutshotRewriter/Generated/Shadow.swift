/// A declaration in the app's module that takes the place of one of Swift's or Foundation's.
///
/// Only the app's own module can do that: the same declaration in a library would be ambiguous.
struct Shadow {
    /// The type that it extends; nil for a global function.
    let type: String?
    /// With its labels. An app that declares the same keeps its own.
    let name: String
    let code: String

    init(_ type: String?, _ name: String, _ code: String) {
        self.type = type
        self.name = name
        self.code = code
    }

    static let all: [Shadow] = clock + randomness + region + bundle + observers

    private static let clock: [Shadow] = [
        Shadow("Foundation.Date", "init()", "init() { self = _Scene.now }"),
        Shadow("Foundation.Date", "now", "static var now: Self { _Scene.now }"),
        Shadow(
            "Foundation.Date", "init(timeIntervalSinceNow:)",
            "init(timeIntervalSinceNow seconds: Double) { self = _Scene.now + seconds }"),
        Shadow(
            "Foundation.Date", "timeIntervalSinceNow",
            "var timeIntervalSinceNow: Double { timeIntervalSince(_Scene.now) }"),
        Shadow("Foundation.Calendar", "isDateInToday(_:)", day("Today", offset: 0)),
        Shadow("Foundation.Calendar", "isDateInYesterday(_:)", day("Yesterday", offset: -1)),
        Shadow("Foundation.Calendar", "isDateInTomorrow(_:)", day("Tomorrow", offset: 1)),
    ]

    private static let randomness: [Shadow] =
        ["Range", "ClosedRange"].flatMap { range in
            let code: String =
                "static func random(in range: Swift.\(range)<Self>) -> Self { _Scene.random { random(in: range, using: &$0) } }"
            return [
                Shadow("Swift.FixedWidthInteger", "random(in:)", code),
                Shadow("Swift.BinaryFloatingPoint where RawSignificand: FixedWidthInteger", "random(in:)", code),
            ]
        } + [
            Shadow("Swift.Bool", "random()", "static func random() -> Bool { _Scene.random { random(using: &$0) } }"),
            Shadow(
                "Swift.Collection", "randomElement()",
                "func randomElement() -> Element? { _Scene.random { randomElement(using: &$0) } }"),
            Shadow(
                "Swift.Sequence", "shuffled()",
                "func shuffled() -> [Element] { _Scene.random { shuffled(using: &$0) } }"),
            Shadow(
                "Swift.MutableCollection where Self: RandomAccessCollection", "shuffle()",
                "mutating func shuffle() { _Scene.random { shuffle(using: &$0) } }"),
            Shadow("Foundation.UUID", "init()", "init() { self = _Scene.identifier() }"),
            Shadow(nil, "arc4random()", "func arc4random() -> UInt32 { _Scene.random { $0.next() } }"),
            Shadow(
                nil, "arc4random_uniform(_:)",
                "func arc4random_uniform(_ end: UInt32) -> UInt32 { _Scene.random { $0.next(upperBound: max(end, 1)) } }"
            ),
            Shadow(nil, "drand48()", "func drand48() -> Double { _Scene.random { .random(in: 0..<1, using: &$0) } }"),
        ]

    private static let region: [Shadow] =
        [("Locale", "locale"), ("TimeZone", "timeZone"), ("Calendar", "calendar")].flatMap { type, property in
            ["current", "autoupdatingCurrent"].map {
                Shadow("Foundation.\(type)", $0, "static var \($0): Self { _Scene.\(property) }")
            }
        } + [
            Shadow(
                "Foundation.Locale", "preferredLanguages",
                "static var preferredLanguages: [String] { _Scene.languages }"),
            Shadow(
                "Foundation.Calendar", "init(identifier:)",
                "init(identifier: __shared Identifier) { self = _Scene.calendar(identifier) }"),
            Shadow(
                "Foundation.Date", "formatted()", "func formatted() -> String { _Scene.format(self, FormatStyle()) }"),
            Shadow(
                "Foundation.Date", "formatted(date:time:)",
                "func formatted(date: FormatStyle.DateStyle, time: FormatStyle.TimeStyle) -> String "
                    + "{ _Scene.format(self, FormatStyle(date: date, time: time)) }"),
            Shadow("Foundation.Date", "formatted(_:)", styled),
            Shadow("Swift.BinaryInteger", "formatted(_:)", styled),
            Shadow("Swift.BinaryFloatingPoint", "formatted(_:)", styled),
            Shadow("Foundation.Decimal", "formatted(_:)", styled),
            Shadow(
                "Swift.BinaryInteger", "formatted()",
                "func formatted() -> String { _Scene.format(self, IntegerFormatStyle<Self>()) }"),
            Shadow(
                "Swift.BinaryFloatingPoint", "formatted()",
                "func formatted() -> String { _Scene.format(self, FloatingPointFormatStyle<Self>()) }"),
        ]

    private static let bundle: [Shadow] = [
        Shadow("Foundation.Bundle", "main", "static var main: Foundation.Bundle { _Scene.bundle }"),
        Shadow(
            "Foundation.Bundle", "localizedString(forKey:value:table:)",
            "func localizedString(forKey key: String, value: String?, table: String?) -> String "
                + "{ _Scene.string(key, table: table, value: value ?? \"\") }"),
        Shadow(
            "Foundation.UserDefaults", "standard", "static var standard: Foundation.UserDefaults { _Scene.defaults }"),
        Shadow("Foundation.Bundle", "module", "static var module: Foundation.Bundle { _Scene.bundle }"),
        Shadow(
            nil, "NSLocalizedString(_:tableName:bundle:value:comment:)",
            "func NSLocalizedString(_ key: String, tableName: String? = nil, bundle: Foundation.Bundle = _Scene.bundle, "
                + "value: String = \"\", comment: String) -> String { _Scene.string(key, table: tableName, value: value) }"
        ),
        Shadow(
            "Swift.String", "localizedStringWithFormat(_:_:)",
            "static func localizedStringWithFormat(_ format: String, _ arguments: any CVarArg...) -> String "
                + "{ _Scene.string(format: format, arguments, locale: _Scene.locale) }"),
        // `__shared` is part of Foundation's signatures, and only an equal one is shadowed.
        Shadow(
            "Swift.String", "init(format:_:)",
            "init(format: __shared String, _ arguments: any CVarArg...) "
                + "{ self = _Scene.string(format: format, arguments) }"),
        Shadow(
            "Swift.String", "init(format:arguments:)",
            "init(format: __shared String, arguments: __shared [any CVarArg]) "
                + "{ self = _Scene.string(format: format, arguments) }"),
        Shadow(
            "Swift.String", "init(format:locale:_:)",
            "init(format: __shared String, locale: __shared Foundation.Locale?, _ arguments: any CVarArg...) "
                + "{ self = _Scene.string(format: format, arguments, locale: locale) }"),
        Shadow(
            "Swift.String", "init(format:locale:arguments:)",
            "init(format: __shared String, locale: __shared Foundation.Locale?, arguments: __shared [any CVarArg]) "
                + "{ self = _Scene.string(format: format, arguments, locale: locale) }"),
    ]

    private static let observers: [Shadow] = [
        Shadow(
            "Foundation.NotificationCenter", "removeObserver(_:)",
            "func removeObserver(_ observer: Any) { _removeObserver(observer, name: nil, object: nil) }"),
        Shadow(
            "Foundation.NotificationCenter", "removeObserver(_:name:object:)",
            "func removeObserver(_ observer: Any, name: Foundation.Notification.Name?, object: Any?) "
                + "{ _removeObserver(observer, name: name, object: object) }"),
    ]

    private static func day(_ name: String, offset: Int) -> String {
        "func isDateIn\(name)(_ day: Foundation.Date) -> Bool { isDate(day, inSameDayAs: _Scene.now + \(offset * 86_400)) }"
    }

    private static var styled: String {
        "func formatted<Style: Foundation.FormatStyle>(_ style: Style) -> Style.FormatOutput "
            + "where Style.FormatInput == Self { _Scene.format(self, style) }"
    }
}
