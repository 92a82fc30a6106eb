import LayoutshotLayout
import LayoutshotScene

/// Finds and reads a scene's data files, each once.
package final class DataFiles {
    /// Gives the bytes of a path, which a scene named at the span.
    package typealias Open = (String, SourceSpan?) throws -> [UInt8]

    let folder: String
    /// The scene, whose spelling of field names tables follow.
    var scene: FileNode?
    var included: [FileNode] = []
    /// Every file that was read or looked for.
    private(set) var paths: [String] = []
    private let open: Open
    private lazy var uses: FieldUses = .init(in: [scene].compactMap(\.self) + included)
    /// By path, encoding and renamings; nil for a file whose errors have been reported.
    private var known: [[String]: [Record]?] = [:]
    private var bytesRead: Int = 0

    package init(folder: String = ".", open: Open? = nil) {
        self.folder = folder
        self.open = open ?? RegularFile.read
    }

    func records(from source: DataSource, in reading: Reading) throws -> [Record] {
        guard let (path, span) = source.file else { throw LayoutshotError.alreadyReported }
        let file = FileName(path, in: folder)
        let key: [String] =
            [file.path, source.encoding?.value.name ?? ""] + source.renamings.flatMap { [$0.column, $0.field] }
        if known[key] == nil {
            let errorsBefore: Int = reading.log.errorCount
            // A data file has a node limit of its own.
            let own = Reading(log: reading.log, data: self)
            let records: [Record]? = reading.attempt {
                try read(text(of: file, namedAt: span, encoding: source.encoding, in: own), source, in: own)
            }
            known[key] = .some(reading.log.errorCount == errorsBefore ? records : nil)
        }
        guard let records = known[key] ?? nil else { throw LayoutshotError.alreadyReported }
        return records
    }

    func bytes(of file: FileName, namedAt span: SourceSpan?) throws -> [UInt8] {
        if !paths.contains(file.path) { paths.append(file.path) }
        let bytes: [UInt8] = try open(file.path, span)
        bytesRead += max(bytes.count, 1 << 16)
        guard bytesRead <= FileLimits.dataBytes else {
            throw LayoutshotError(
                .limit,
                "the scene's data files are together over the limit of 256 MiB, counting each as at least 64 KiB",
                hint: "use fewer records, or one file with 'groupBy'", span: span)
        }
        return bytes
    }

    func text(
        of file: FileName, namedAt span: SourceSpan?, encoding: (value: TextEncoding, place: Place)? = nil,
        in reading: Reading
    ) throws -> SourceText {
        let bytes: [UInt8] = try bytes(of: file, namedAt: span)
        let text = try SourceText(bytes, file: file, encoding: encoding?.value, allowsLegacy: true)
        if let place = text.legacyPlace {
            reading.log.add(
                place.warning(
                    .legacyEncoding, "the file is not UTF-8, and is read as Windows-1252", hint: SourceText.encodingHint
                ))
        }
        // A file that was saved again as UTF-8 would be garbled by the key that its older self needed.
        if let encoding, text.bytes.contains(where: { $0 >= 0x80 }), let plain = try? SourceText(bytes, file: file),
            plain.bytes != text.bytes
        {
            reading.log.add(
                encoding.place.warning(
                    .legacyEncoding, "\(file.name.quoted) is read as \(encoding.value.name), but looks like Unicode",
                    hint: "if its letters come out wrong, remove 'encoding'"))
        } else if let control = text.firstC1Control {
            reading.log.add(
                control.place.warning(
                    .legacyEncoding, "the text has the control character \(control.name), which no font draws",
                    hint: "it is usually a curly quote, a dash or € that was read as Latin-1: write "
                        + "'encoding: windows-1252', or export the file again if it was converted wrongly"))
        }
        return text
    }

    private func read(_ text: SourceText, _ source: DataSource, in reading: Reading) throws -> [Record] {
        var records: [Record]
        switch text.file.fileExtension {
        case "json", "yaml", "yml": records = try readList(text, source, in: reading)
        case let name where TableReader.extensions.contains(name):
            records = try Table(text, log: reading.log).records(source: source, uses: uses, log: reading.log)
        default:
            throw LayoutshotError(
                .unknownFormat, "the name \(text.file.name.quoted) does not say what kind of data it holds",
                hint: "end it in .csv, .tsv, .json or .yaml", span: source.file?.span)
        }
        for index in records.indices { records[index].normaliseReservedFields(in: reading, isData: true) }
        return records
    }

    private func readList(_ text: SourceText, _ source: DataSource, in reading: Reading) throws -> [Record] {
        let root = try FileNode(parsing: text, log: reading.log)
        guard let nodes = root.list else {
            let inner: String? = root.entries?.first { $0.value.list != nil }?.key
            throw root.mismatch(
                "a list of records", hint: inner.map { "keep only the list that is under \($0.quoted)" })
        }
        let records: [Record] = nodes.compactMap { node in
            reading.attempt { try RecordKeys.read(node, isData: true, in: reading) }
        }
        guard !source.renamings.isEmpty else { return records }
        let columns: [String] = records.reduce(into: Set<String>()) { $0.formUnion($1.fields.keys) }.sorted()
        let naming = try FieldNaming(columns: columns, source: source, uses: nil)
        return records.map { record in
            let fields: [(String, String)] = record.fields.map { (naming.fields(for: $0.key)[0], $0.value) }
            return Record(Dictionary(uniqueKeysWithValues: fields), span: record.span)
        }
    }
}
