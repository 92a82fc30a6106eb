import Foundation
import LayoutshotLayout

extension DiagnosticRule {
    static let uikitStrings: Self = .init("uikit-strings")
}

/// One language's entries in one of the app's tables, from its `.strings`, `.stringsdict` and `.xcstrings` files.
struct StringTable {
    /// The largest file that is read, in bytes.
    static let sizeLimit: Int = 32 << 20

    /// Format strings, whose plural variables are in the form of `PluralVariable.placeholder`.
    private(set) var entries: [String: String] = [:]

    /// Adds a file's entries, by its extension.
    mutating func read(_ data: Data, fileExtension: String, language: String) throws {
        if fileExtension == "xcstrings" {
            let catalog: StringCatalog = try JSONDecoder().decode(StringCatalog.self, from: data)
            for (key, entry) in catalog.strings {
                entries[key] = entry.localizations?[language]?.format ?? entries[key]
            }
            return
        }
        let list: Any = data.isEmpty ? [:] : try PropertyListSerialization.propertyList(from: data, format: nil)
        for (key, value) in list as? [String: Any] ?? [:] {
            entries[key] = value as? String ?? (value as? [String: Any]).flatMap(Self.format(ofRule:))
        }
    }

    private static func format(ofRule rule: [String: Any]) -> String? {
        (rule["NSStringLocalizedFormatKey"] as? String).map { format in
            PluralVariable.embed(
                rule.compactMapValues { ($0 as? [String: String]).map { .init(forms: $0) } }, in: format)
        }
    }
}

/// An `.xcstrings` file.
struct StringCatalog: Decodable {
    struct Entry: Decodable {
        let localizations: [String: Localization]?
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

        var format: String? {
            if let devices = variations?["device"] {
                return (devices[UIDevice.current.model.lowercased()] ?? devices["other"])?.format
            }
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
}
