extension String {
    /// Users' text in single quotes, on one line, and cut short after `limit` characters.
    package func quoted(limit: Int = 60) -> String {
        let start: Substring = prefix(limit)
        return "'" + String(start).withVisibleControls + (start.endIndex < endIndex ? "…'" : "'")
    }

    /// Two versions of a text in quotes. Long ones are cut so that their first difference shows.
    package static func quoted(changing old: String, to new: String) -> (old: String, new: String) {
        // Prices and French are full of no-break spaces, which are news only when nothing else has changed.
        let spaced: [String] = [old, new].map { String($0.map { ["\u{A0}", "\u{202F}"].contains($0) ? " " : $0 }) }
        let (old, new): (String, String) = spaced[0] == spaced[1] ? (old, new) : (spaced[0], spaced[1])
        let shared: Int = zip(old, new).prefix { $0.unicodeScalars.elementsEqual($1.unicodeScalars) }.count
        guard shared > 45 else { return (old.quoted(), new.quoted()) }
        return (("…" + old.dropFirst(shared - 20)).quoted(), ("…" + new.dropFirst(shared - 20)).quoted())
    }

    /// With control characters, and others that cannot be seen or told from a space, written as in Swift.
    package var withVisibleControls: String {
        guard utf8.contains(where: { $0 < 0x20 || $0 > 0x7E }) else { return self }
        return unicodeScalars.map { scalar in
            switch scalar.value {
            case 0..<0x20, 0x7F...0xA0, 0xAD, 0x200B, 0x200E, 0x200F, 0x2028...0x202F, 0x2066...0x2069, 0xFEFF:
                scalar.escaped(asASCII: true).replacing("{0000", with: "{").replacing("{00", with: "{")
            default: String(scalar)
            }
        }.joined()
    }
}
