import Foundation

/// Writes numbers as a locale does, through Foundation's format styles.
struct NumberWriter {
    var format: Template.NumberFormat = .none
    /// An ISO 4217 code; nil for the locale's own currency.
    var currency: String?
    /// Nil leaves it to the format.
    var decimals: Int?

    /// Nil when `text` is not a number.
    func write(_ text: String, locale identifier: String) -> String? {
        // Hebrew and Arabic prices hold right-to-left marks. Unless each is isolated, two prices that follow a Latin
        // word become one run, in which their signs change places.
        formatted(text, locale: identifier).map {
            $0.unicodeScalars.contains("\u{200F}") ? "\u{2068}\($0)\u{2069}" : $0
        }
    }

    private func formatted(_ text: String, locale identifier: String) -> String? {
        let digits: String = text.trimmingCharacters(in: .whitespaces)
        // Decimal would also accept a number that other text follows.
        guard digits.allSatisfy({ "0123456789+-.eE".contains($0) }), Double(digits)?.isFinite == true,
            let value = Decimal(string: digits), value.isFinite
        else { return nil }
        let locale = Locale(identifier: identifier)
        let precision: NumberFormatStyleConfiguration.Precision? = decimals.map { .fractionLength($0) }
        switch format {
        case .none:
            return text
        case .number, .compact:
            let style = Decimal.FormatStyle(locale: locale).notation(format == .compact ? .compactName : .automatic)
            return (precision.map(style.precision) ?? style).format(value)
        case .percent:
            let style = Decimal.FormatStyle.Percent(locale: locale)
            return (precision.map(style.precision) ?? style).format(value)
        case .currency:
            // A language alone, such as de, has the currency of its likeliest region.
            let own: String? = Locale(identifier: locale.language.maximalIdentifier).currency?.identifier
            let style = Decimal.FormatStyle.Currency(code: currency?.uppercased() ?? own ?? "USD", locale: locale)
            return (precision.map(style.precision) ?? style).format(value)
        }
    }
}
