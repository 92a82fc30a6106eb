import Foundation

/// Not for apps to name. The build plugin calls it `RelativeDateTimeFormatter`, which Linux lacks.
open class _RelativeDateTimeFormatter {
    public enum DateTimeStyle: Sendable { case numeric, named }
    public enum UnitsStyle: Sendable { case full, spellOut, short, abbreviated }

    open var dateTimeStyle: DateTimeStyle = .numeric
    open var unitsStyle: UnitsStyle = .full
    open var formattingContext: Formatter.Context = .unknown
    open var calendar: Calendar! = _Scene.calendar
    open var locale: Locale! = _Scene.locale

    public init() {}

    /// In the largest unit of which a whole one has passed.
    open func localizedString(for date: Date, relativeTo reference: Date) -> String {
        let units: Set<Calendar.Component> = [.year, .month, .weekOfMonth, .day, .hour, .minute, .second]
        return localizedString(from: calendar.dateComponents(units, from: reference, to: date))
    }

    open func localizedString(fromTimeInterval interval: TimeInterval) -> String {
        localizedString(for: _Scene.now + interval, relativeTo: _Scene.now)
    }

    open func string(for value: Any?) -> String? {
        (value as? Date).map { localizedString(for: $0, relativeTo: _Scene.now) }
    }

    open func localizedString(from components: DateComponents) -> String {
        let fields: [(Calendar.Component, Date.ComponentsFormatStyle.Field)] = [
            (.year, .year), (.month, .month), (.weekOfMonth, .week), (.day, .day), (.hour, .hour), (.minute, .minute),
        ]
        let (unit, field) = fields.first { components.value(for: $0.0) ?? 0 != 0 } ?? (.second, .second)
        let date: Date? = calendar.date(byAdding: unit, value: components.value(for: unit) ?? 0, to: _Scene.now)
        let styles: [UnitsStyle: Date.RelativeFormatStyle.UnitsStyle] = [
            .spellOut: .spellOut, .short: .abbreviated, .abbreviated: .narrow,
        ]
        let style = Date.AnchoredRelativeFormatStyle(
            anchor: date ?? _Scene.now, allowedFields: [field],
            presentation: dateTimeStyle == .named ? .named : .numeric,
            unitsStyle: styles[unitsStyle] ?? .wide, locale: locale, calendar: calendar,
            capitalizationContext: formattingContext == .beginningOfSentence ? .beginningOfSentence : .unknown)
        return style.format(_Scene.now)
    }
}
