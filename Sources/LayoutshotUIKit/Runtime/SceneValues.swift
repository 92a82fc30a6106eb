import Foundation

/// Not for apps to name. The clock, randomness, region and bundle that the build plugin gives an app's code.
public enum _Scene {
    public struct Generator: RandomNumberGenerator {
        let state: AppState

        public mutating func next() -> UInt64 { state.nextRandom() }
    }

    /// Wednesday 15 January 2025, at the 9:41 of the status bar.
    public static let now: Date = .init(timeIntervalSince1970: 1_736_934_060)
    public static let timeZone: TimeZone = .gmt

    /// The scene's language, in the region where it is most spoken unless the scene names one.
    public static var locale: Locale {
        var components = Locale.Components(identifier: Host.current.locale)
        let likely = Locale.Language(
            identifier: Locale.Language(components: components.languageComponents).maximalIdentifier)
        components.languageComponents.region = components.languageComponents.region ?? likely.region
        return Locale(components: components)
    }

    public static var languages: [String] { [Host.current.locale] }

    public static var calendar: Calendar { calendar(locale.calendar.identifier) }

    public static func calendar(_ identifier: Calendar.Identifier) -> Calendar {
        var calendar = Calendar(identifier: identifier)
        calendar.locale = locale
        calendar.timeZone = timeZone
        return calendar
    }

    public static var bundle: Bundle { AppBundle.folder.flatMap { Bundle(url: $0) } ?? .main }

    public static func random<Value>(_ draw: (inout Generator) -> Value) -> Value {
        var generator = Generator(state: .current)
        return draw(&generator)
    }

    /// A random identifier of version 4.
    public static func identifier() -> UUID {
        var bytes: uuid_t = unsafeBitCast(random { ($0.next(), $0.next()) }, to: uuid_t.self)
        bytes.6 = bytes.6 & 0x0F | 0x40
        bytes.8 = bytes.8 & 0x3F | 0x80
        return UUID(uuid: bytes)
    }

    /// Formats with the scene's locale and time zone, where the style has none of its own.
    public static func format<Style: FormatStyle>(_ value: Style.FormatInput, _ style: Style) -> Style.FormatOutput {
        if var dates = style as? Date.FormatStyle {
            if dates.timeZone == .autoupdatingCurrent { dates.timeZone = timeZone }
            if dates.calendar == .autoupdatingCurrent { dates.calendar = calendar }
            if dates.locale == .autoupdatingCurrent { dates.locale = locale }
            return ((dates as? Style) ?? style).format(value)
        }
        let own: Locale? = Mirror(reflecting: style).descendant("locale") as? Locale
        let styled: Style = own == nil || own == .autoupdatingCurrent ? style.locale(locale) : style
        // A relative style measures from the real clock. Half a second keeps its rounding away from a boundary.
        guard style is Date.RelativeFormatStyle, let date = value as? Date,
            let moved = Date(timeIntervalSinceNow: date.timeIntervalSince(now) + (date > now ? 0.5 : 0))
                as? Style.FormatInput
        else { return styled.format(value) }
        return styled.format(moved)
    }
}

/// Not for apps to call. Makes a global or static value with random numbers that depend on its name alone.
public func _seeded<Value>(_ name: String, _ value: @autoclosure () -> Value) -> Value {
    AppState.$substitute.withValue(AppState(seed: AppState.seed(for: name)), operation: value)
}

/// Not for apps to call. What `#available(iOS …)` becomes.
public func _hasIOS(_ major: Int, _ minor: Int) -> Bool {
    (Host.current.variant.traits.systemVersion, 0) >= (major, minor)
}

extension DateFormatter {
    /// Not for apps to call. What `DateFormatter()` becomes.
    public static func _forScene() -> DateFormatter {
        let formatter = DateFormatter()
        formatter.locale = _Scene.locale
        formatter.timeZone = _Scene.timeZone
        return formatter
    }
}

extension NumberFormatter {
    /// Not for apps to call. What `NumberFormatter()` becomes.
    public static func _forScene() -> NumberFormatter {
        let formatter = NumberFormatter()
        formatter.locale = _Scene.locale
        return formatter
    }
}

extension Bundle {
    /// Not for apps to call. What `Bundle(for:)` becomes.
    public static func _app(for type: AnyClass) -> Bundle { _Scene.bundle }
}
