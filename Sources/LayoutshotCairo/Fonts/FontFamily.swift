/// A family of fonts, under any of the names that its releases have: Inter is also "Inter Variable" and "Inter 18pt".
struct FontFamily: Sendable {
    static let inter: FontFamily = .init("Inter")

    /// As the font spells it.
    let name: String
    /// The same for all its names: in lower case, without spaces.
    let key: String
    /// The size in points that this cut is drawn for; 0 when the name gives none.
    let opticalSize: Int

    init(_ name: String) {
        var words: [Substring] = name.lowercased().split(separator: " ")
        let suffix: Substring = words.count > 1 ? words[words.count - 1] : ""
        self.name = name
        opticalSize = (suffix.hasSuffix("pt") ? Int(suffix.dropLast(2)) : nil) ?? 0
        if opticalSize > 0 || suffix == "variable" || suffix == "var" { words.removeLast() }
        key = words.joined()
    }
}
