import Foundation
import LayoutshotLayout

/// The traits that one slot of an asset is for. Nil stands for any.
struct AssetConditions: Equatable {
    var idiom: Idiom?
    var isDark: Bool?
    var language: String?
    var widthClass: SizeClass?
    var heightClass: SizeClass?
    /// The direction that an image was drawn for. It is mirrored for the other, unless that has a slot too.
    var direction: LayoutDirection?

    /// Those of `slots` that suit the traits most closely.
    static func best<Slot>(of slots: [Slot], for traits: Traits, by conditions: (Slot) -> Self) -> [Slot] {
        let scores: [Int?] = slots.map { conditions($0).score(for: traits) }
        guard let best = scores.compactMap({ $0 }).max() else { return [] }
        return zip(slots, scores).filter { $0.1 == best }.map(\.0)
    }

    /// Higher for a closer match, and nil for none.
    private func score(for traits: Traits) -> Int? {
        let matches: [Bool?] = [
            idiom.map { $0 == traits.idiom }, language.map { (Host.current.locale + "-").hasPrefix($0 + "-") },
            isDark.map { $0 == traits.isDark }, widthClass.map { $0 == traits.horizontalSizeClass },
            heightClass.map { $0 == traits.verticalSizeClass }, direction == traits.direction ? true : nil,
        ]
        return matches.contains(false) ? nil : matches.reduce(0) { 2 * $0 + ($1 == nil ? 0 : 1) }
    }
}

extension AssetConditions {
    /// Nil for a slot that no scene's device uses, such as a watch's or one for high contrast.
    init?(_ entry: AssetContents.Entry) {
        let idioms: [String?: Idiom] = ["iphone": .phone, "ipad": .pad, "tv": .tv]
        let classes: [String?: SizeClass] = ["compact": .compact, "regular": .regular]
        let directions: [String?: LayoutDirection] = ["left-to-right": .leftToRight, "right-to-left": .rightToLeft]
        let appearances: [[String: String]] = entry.appearances ?? []
        guard idioms[entry.idiom] != nil || entry.idiom ?? "universal" == "universal", entry.subtype == nil,

            appearances.allSatisfy({ $0["appearance"] == "luminosity" })
        else { return nil }
        self.init(
            idiom: idioms[entry.idiom], isDark: appearances.first.map { $0["value"] == "dark" }, language: entry.locale,
            widthClass: classes[entry.widthClass], heightClass: classes[entry.heightClass],
            direction: directions[entry.direction])
    }
}
