import Foundation

/// One language's entries in one table, from its `.strings`, `.stringsdict` and `.xcstrings` files.
package struct StringTable {
    /// The largest file that is read, in bytes.
    package static let sizeLimit: Int = 32 << 20

    /// Format strings, whose plural variables are in the form of `PluralVariable.placeholder`.
    package private(set) var entries: [String: String] = [:]

    package init() {}

    /// Adds a file's entries, by its extension.
    ///
    /// - Parameter device: As a catalog names it, such as `iphone`.
    package mutating func read(_ data: Data, fileExtension: String, language: String, device: String = "iphone") throws
    {
        if fileExtension == "xcstrings" {
            for (key, entry) in try StringCatalog(data).strings {
                entries[key] = entry.localizations?[language]?.format(on: device) ?? entries[key]
            }
            return
        }
        let list: Any = data.isEmpty ? [:] : try PropertyListSerialization.propertyList(from: data, format: nil)
        for (key, value) in list as? [String: Any] ?? [:] {
            entries[key] = value as? String ?? (value as? [String: Any]).flatMap(Self.format(ofRule:))
        }
    }

    /// Why `read` failed, with the line where Foundation gives one.
    package static func reason(for error: any Error, fileExtension: String) -> String {
        if error is DecodingError { return "it is not a string catalog's JSON" }
        // Foundation tries XML first. What it found in a `.strings` file is in an inner error, which can only be printed.
        let details: [String: Any] = (error as NSError).userInfo
        let inner: Any? = fileExtension == "strings" ? details["kCFPropertyListOldStyleParsingError"] : nil
        let found: Substring? = inner.flatMap { "\($0)".firstMatch(of: #/NSDebugDescription ?= ?(.*)\}/#)?.1 }
        let reason: String =
            found.map(String.init) ?? details[NSDebugDescriptionErrorKey] as? String ?? error.localizedDescription
        return reason.hasPrefix("Conversion of string") ? "it is not UTF-8 or UTF-16 text" : reason
    }

    private static func format(ofRule rule: [String: Any]) -> String? {
        (rule["NSStringLocalizedFormatKey"] as? String).map { format in
            PluralVariable.embed(
                rule.compactMapValues { ($0 as? [String: String]).map { .init(forms: $0) } }, in: format)
        }
    }
}
