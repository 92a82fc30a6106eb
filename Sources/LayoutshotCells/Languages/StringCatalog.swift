import Foundation

/// An `.xcstrings` file.
package struct StringCatalog: Decodable {
    struct Entry: Decodable {
        let localizations: [String: Localization]?
        let shouldTranslate: Bool?
    }

    struct Unit: Decodable {
        let value: String
    }

    struct Localization: Decodable {
        let stringUnit: Unit?
        /// By kind, `plural` or `device`, and then by case.
        let variations: [String: [String: Localization]]?
        let substitutions: [String: Localization]?
        let argNum: Int?
        let formatSpecifier: String?

        func format(on device: String) -> String? {
            if let devices = variations?["device"] { return (devices[device] ?? devices["other"])?.format(on: device) }
            return plural?.placeholder
                ?? stringUnit.map {
                    PluralVariable.embed(substitutions?.compactMapValues(\.plural) ?? [:], in: $0.value)
                }
        }

        private var plural: PluralVariable? {
            variations?["plural"].map { cases in
                let forms: [String: String] = cases.compactMapValues {
                    $0.stringUnit?.value.replacingOccurrences(of: "%arg", with: "%" + (formatSpecifier ?? "lld"))
                }
                return PluralVariable(forms: forms, position: argNum)
            }
        }
    }

    let sourceLanguage: String?
    let strings: [String: Entry]

    package init(_ data: Data) throws {
        self = try JSONDecoder().decode(Self.self, from: data)
    }

    /// Every language of it.
    package var translations: Translations {
        var all = Translations(sourceLanguage: sourceLanguage ?? "en")
        for (key, entry) in strings {
            let localizations: [String: Localization] = entry.localizations ?? [:]
            all.texts[key] = localizations.compactMapValues { $0.format(on: "other") }
            if entry.shouldTranslate == false { all.untranslatedKeys.insert(key) }
            for device in Set(localizations.values.compactMap { $0.variations?["device"]?.keys }.joined()) {
                all.textsByDevice[device, default: [:]][key] = localizations.compactMapValues { $0.format(on: device) }
            }
        }
        return all
    }
}
