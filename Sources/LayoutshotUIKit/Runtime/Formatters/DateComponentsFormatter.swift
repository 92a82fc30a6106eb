import Foundation

/// Not for apps to name. The build plugin calls it `DateComponentsFormatter`, which Linux lacks.
open class _DateComponentsFormatter {
    public enum UnitsStyle: Sendable { case positional, abbreviated, short, full, spellOut, brief }

    public struct ZeroFormattingBehavior: OptionSet, Sendable {
        public static let `default`: Self = .init(rawValue: 1)
        public static let dropLeading: Self = .init(rawValue: 2)
        public static let dropMiddle: Self = .init(rawValue: 4)
        public static let dropTrailing: Self = .init(rawValue: 8)
        public static let dropAll: Self = [.dropLeading, .dropMiddle, .dropTrailing]
        public static let pad: Self = .init(rawValue: 1 << 16)

        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    private typealias Unit = (flag: NSCalendar.Unit, unit: Duration.UnitsFormatStyle.Unit, seconds: Int)

    private static var units: [Unit] {
        [
            (.weekOfMonth, .weeks, 604_800), (.day, .days, 86_400), (.hour, .hours, 3_600), (.minute, .minutes, 60),
            (.second, .seconds, 1),
        ]
    }

    open var unitsStyle: UnitsStyle = .positional
    open var allowedUnits: NSCalendar.Unit = []
    open var zeroFormattingBehavior: ZeroFormattingBehavior = .default
    open var maximumUnitCount: Int = 0
    open var calendar: Calendar? = _Scene.calendar
    open var collapsesLargestUnit: Bool = false
    open var allowsFractionalUnits: Bool = false
    open var includesApproximationPhrase: Bool = false
    open var includesTimeRemainingPhrase: Bool = false

    public init() {}

    open func string(from start: Date, to end: Date) -> String? { string(from: end.timeIntervalSince(start)) }

    open func string(from components: DateComponents) -> String? {
        _Scene.calendar.date(byAdding: components, to: _Scene.now).flatMap { string(from: _Scene.now, to: $0) }
    }

    open func string(from interval: TimeInterval) -> String? {
        guard let seconds = Int(exactly: interval.rounded(.towardZero)) else { return nil }
        warnOfSettings(for: interval)
        let allowed: [Unit] = Self.units.filter { allowedUnits.isEmpty || allowedUnits.contains($0.flag) }
        guard unitsStyle != .positional else { return clock(seconds, units: allowed) }
        let widths: [UnitsStyle: Duration.UnitsFormatStyle.UnitWidth] = [
            .abbreviated: .narrow, .short: .abbreviated, .brief: .condensedAbbreviated,
        ]
        let style = Duration.UnitsFormatStyle(
            allowedUnits: Set(allowed.map(\.unit)), width: widths[unitsStyle] ?? .wide,
            maximumUnitCount: maximumUnitCount > 0 ? maximumUnitCount : nil,
            zeroValueUnits: zeroFormattingBehavior == .pad ? .show(length: 1) : .hide,
            fractionalPart: .hide(rounded: maximumUnitCount > 0 ? .toNearestOrAwayFromZero : .towardZero))
        return style.locale(calendar?.locale ?? _Scene.locale).format(.seconds(seconds))
    }

    /// As in 1:02:03. Days are counted as hours.
    private func clock(_ seconds: Int, units: [Unit]) -> String {
        var rest: UInt = seconds.magnitude
        var counts: [UInt] = units.filter { $0.seconds <= 3_600 }.map { unit in
            defer { rest %= UInt(unit.seconds) }
            return rest / UInt(unit.seconds)
        }
        let dropsLeading: Bool = !zeroFormattingBehavior.isDisjoint(with: [.default, .dropLeading])
        while dropsLeading, counts.count > 1, counts[0] == 0 { counts.removeFirst() }
        let texts: [String] = counts.enumerated().map { place, count in
            (count < 10 && (place > 0 || zeroFormattingBehavior.contains(.pad)) ? "0" : "") + "\(count)"
        }
        return (seconds < 0 ? "-" : "") + texts.joined(separator: ":")
    }

    private func warnOfSettings(for interval: TimeInterval) {
        let hasMonths: Bool = allowedUnits.isEmpty || !allowedUnits.isDisjoint(with: [.month, .year])
        let ignored: [(String, Bool)] = [
            ("collapsesLargestUnit", collapsesLargestUnit), ("allowsFractionalUnits", allowsFractionalUnits),
            ("includesApproximationPhrase", includesApproximationPhrase),
            ("includesTimeRemainingPhrase", includesTimeRemainingPhrase), ("spellOut", unitsStyle == .spellOut),
            ("unit of months or years", hasMonths && abs(interval) >= 28 * 86_400),
            (
                "positional unit of days",
                unitsStyle == .positional && abs(interval) >= 86_400 && allowedUnits.contains(.day)
            ),
        ]
        for (name, isSet) in ignored where isSet {
            Host.current.warnOfNoEffect("DateComponentsFormatter's \(name)", hint: "the text may differ from a phone's")
        }
    }
}
