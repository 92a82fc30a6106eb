import Foundation
import LayoutshotLayout
import LayoutshotScene

extension DiagnosticRule {
    static let invalidStrings: Self = .init("invalid-strings")
}

/// A file of translations, in any of the formats that are read.
struct StringsFile {
    private let file: FileName
    /// The language that the scene gives for it.
    private let language: String?
    /// Where the scene names it.
    private let span: SourceSpan?

    init(_ file: FileName, language: String?, span: SourceSpan?) {
        self.file = file
        self.language = language
        self.span = span
    }

    func read(in reading: Reading) throws -> Translations {
        let translations: Translations = try parse(in: reading)
        if translations.texts.isEmpty {
            reading.log.add(
                Place(file).warning(.invalidStrings, "the file holds no strings", hint: "export it again, or add some"))
        }
        return translations
    }

    private func parse(in reading: Reading) throws -> Translations {
        let ending: String = file.fileExtension
        let hasOneLanguage: Bool = ["strings", "stringsdict"].contains(ending)
        guard hasOneLanguage || ending == "xcstrings" || TableReader.extensions.contains(ending) else {
            throw LayoutshotError(
                .unknownFormat, "the name \(file.name.quoted) does not say what kind of strings it holds",
                hint: "end it in .csv, .tsv, .strings, .stringsdict or .xcstrings", span: span)
        }
        guard hasOneLanguage || language == nil else {
            throw LayoutshotError(
                .invalidStrings, "\(file.name.quoted) names its own languages", hint: "write 'strings: \(file.name)'",
                span: span)
        }
        let text: SourceText = try reading.data.text(of: file, namedAt: span, in: reading)
        guard text.bytes.count <= StringTable.sizeLimit else {
            throw Place(file).error(.limit, "the strings file is larger than the limit of 32 MiB", hint: "split it")
        }
        if hasOneLanguage { return try readTable(text) }
        if ending == "xcstrings" { return try readCatalog(text, log: reading.log) }
        return try Table(text, holdsRecords: false, log: reading.log).translations(log: reading.log)
    }

    private func readCatalog(_ text: SourceText, log: ProblemLog) throws -> Translations {
        // Foundation's decoder gives no lines.
        let root: FileNode = try JSONReader.read(text, log: log)
        guard var translations = try? StringCatalog(Data(text.bytes)).translations else {
            throw root.place.error(
                .invalidStrings, "the file is not a string catalog as Xcode writes it",
                hint: "it needs 'strings', each with 'localizations' that hold a 'stringUnit' or 'variations'")
        }
        for entry in root["strings"]?.entries ?? [] { translations.spans[entry.key] = entry.place.span }
        return translations
    }

    private func readTable(_ text: SourceText) throws -> Translations {
        let tag: String = try language ?? languageInPath()
        var table = StringTable()
        do {
            try table.read(Data(text.bytes), fileExtension: file.fileExtension, language: tag)
        } catch {
            let reason: String = StringTable.reason(for: error, fileExtension: file.fileExtension)
            throw Place(file).error(
                .invalidStrings, "the file cannot be read: \(reason)",
                hint: file.fileExtension == "strings" ? "write each entry as \"key\" = \"text\";" : "open it in Xcode")
        }
        return Translations(table.entries.mapValues { [tag: $0] })
    }

    /// `de.lproj/Localizable.strings`, `de.strings`, `Localizable.de.strings` and `de/Localizable.strings` are German.
    private func languageInPath() throws -> String {
        let folder: String = FileName(file.folder).name
        let stem: String = file.name.split(separator: ".").dropLast().last.map(String.init) ?? ""
        if folder == "Base.lproj" { return "en" }
        if let tag = Spelling.dropping(".lproj", from: folder).flatMap(LanguageTag.normalised) { return tag }
        if let tag = [stem, folder].first(where: LanguageTag.isLanguage).flatMap(LanguageTag.normalised) { return tag }
        throw LayoutshotError(
            .invalidStrings, "the path of \(file.name.quoted) does not say which language it holds",
            hint: "keep it in a folder such as de.lproj, or write 'strings: {de: \(file.name)}'", span: span)
    }
}
