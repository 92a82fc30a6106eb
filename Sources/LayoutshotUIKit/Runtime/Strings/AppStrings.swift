import Foundation
import LayoutshotLayout
import LayoutshotScene

extension DiagnosticRule {
    static let uikitStrings: Self = .init("uikit-strings")
}

/// Looks up the app's strings in the scene's language.
enum AppStrings {
    /// A table in one language.
    private enum Loaded {
        case table(StringTable)
        /// The project has it, and the hint says where.
        case unlinked(hint: String)
        case unreadable(LayoutshotError)
    }

    private static let lock: NSLock = .init()
    /// By folder, table, language and device, since a catalog's strings can vary by device.
    nonisolated(unsafe) private static var tables: [[String]: Loaded] = [:]

    /// The format string for `key`. As on iOS, an app that lacks the scene's language is shown in English.
    static func format(for key: String, table: String?) -> String? {
        let table: String = table.flatMap { $0.isEmpty ? nil : $0 } ?? "Localizable"
        for language in LanguageTag.fallbacks(for: Host.current.locale) + ["en", "Base"] {
            if let format = entries(of: table, in: language)[key] { return format }
        }
        return nil
    }

    /// A nib's strings in the scene's language. What they lack stays as the nib has it, and not as English does.
    static func translations(ofNib name: String) -> [String: String] {
        (LanguageTag.fallbacks(for: Host.current.locale) + ["en"]).lazy.map { entries(of: name, in: $0) }
            .first { !$0.isEmpty } ?? [:]
    }

    private static func entries(of table: String, in language: String) -> [String: String] {
        guard let folder = AppBundle.folder else { return [:] }
        let key: [String] = [folder.path, table, language, UIDevice.current.model]
        let result: Loaded = lock.withLock {
            let known: Loaded = tables[key] ?? load(table, in: language, from: folder)
            tables[key] = known
            return known
        }
        switch result {
        case .table(let found): return found.entries
        case .unlinked(let hint):
            Host.current.warn(
                .uikitStrings, "the table '\(table)' is missing for '\(language)', so its texts are not translated",
                hint: hint)
        case .unreadable(let error): Host.current.fail(error)
        }
        return [:]
    }

    private static func load(_ name: String, in language: String, from folder: URL) -> Loaded {
        let folders: [String] = (language == "Base" ? [""] : []) + ["\(language).lproj/"]
        let paths: [String] =
            folders.flatMap { ["\($0)\(name).strings", "\($0)\(name).stringsdict"] } + [
                "\(name).xcstrings", "mul.lproj/\(name).xcstrings",
            ]
        var table = StringTable()
        for path in paths {
            let url: URL = folder.appendingPathComponent(path)
            guard let data = try? Data(contentsOf: url, options: .mappedIfSafe) else { continue }
            do {
                guard data.count <= StringTable.sizeLimit else { throw CocoaError(.fileReadTooLarge) }
                try table.read(
                    data, fileExtension: url.pathExtension, language: language,
                    device: UIDevice.current.model.lowercased())
            } catch {
                let place: String = url.resolvingSymlinksInPath().path
                let reason: String = StringTable.reason(for: error, fileExtension: url.pathExtension)
                return .unreadable(
                    LayoutshotError(
                        .uikitStrings, "'\(place)' cannot be read: \(reason)",
                        hint: "mend it in Xcode, or save it as UTF-8"))
            }
        }
        let isLinked: Bool = paths.contains {
            FileManager.default.fileExists(atPath: folder.appendingPathComponent($0).path)
        }
        guard !isLinked, let hint = AppBundle.linkHint(for: paths) else { return .table(table) }
        return .unlinked(hint: hint)
    }
}

extension FormatString {
    /// Chooses plural forms by the scene's language.
    init(arguments: [any CVarArg], locale: Locale?) {
        self.init(
            arguments: arguments, locale: locale, language: _Scene.locale.language.languageCode?.identifier ?? "en")
    }
}

extension _Scene {
    public static func string(_ key: String, table: String?, value: String) -> String {
        AppStrings.format(for: key, table: table) ?? (value.isEmpty ? key : value)
    }

    /// - Parameter locale: Formats the numbers; nil leaves them plain.
    public static func string(format: String, _ arguments: [any CVarArg], locale: Locale? = nil) -> String {
        guard locale != nil || format.contains("#@") else {
            // A cast to `NSNumber` would take Swift's own numbers too.
            return String(format: format, arguments: arguments.map { type(of: $0) is NSNumber.Type ? "\($0)" : $0 })
        }
        return FormatString(arguments: arguments, locale: locale).text(of: format)
    }
}
