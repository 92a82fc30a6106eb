import LayoutshotLayout

/// A strict reader of RFC 8259 that keeps positions, and keeps numbers as they were typed.
struct JSONReader {
    let text: SourceText
    /// In bytes.
    var offset: Int = 0
    private let log: ProblemLog
    private var cursor: TextCursor
    private var nodeCount: Int = 0

    static func read(_ text: SourceText, log: ProblemLog) throws -> FileNode {
        var reader = JSONReader(text: text, log: log, cursor: TextCursor(text))
        guard reader.peek() != 0 else { return FileNode(.scalar(""), style: .plain, at: Place(text.file)) }
        let root: FileNode = try reader.readValue(depth: 0)
        guard reader.peek() == 0 else {
            throw reader.unexpected("the end of the file", hint: "a file holds one value; put several in a list: [ … ]")
        }
        return root
    }

    private init(text: SourceText, log: ProblemLog, cursor: TextCursor) {
        self.text = text
        self.log = log
        self.cursor = cursor
    }

    /// The next byte that is not white space; 0 at the end.
    private mutating func peek() -> UInt8 {
        while text[offset].isBlank || text[offset] == .newline { offset += 1 }
        return text[offset]
    }

    private mutating func currentPlace() -> Place {
        cursor.advance(toOffset: offset)
        return cursor.place
    }

    private mutating func readValue(depth: Int) throws -> FileNode {
        let first: UInt8 = peek()
        let place: Place = currentPlace()
        nodeCount += 1
        guard nodeCount <= FileLimits.nodes else { throw FileLimits.tooManyNodes(at: place) }
        guard first == .openBracket || first == .openBrace else {
            return FileNode(first == .quote ? .scalar(try readString()) : try readWord(), at: place)
        }
        guard depth < FileLimits.depth else { throw FileLimits.tooDeep(at: place) }
        offset += 1
        return FileNode(try first == .openBrace ? readMap(depth: depth + 1) : readList(depth: depth + 1), at: place)
    }

    private mutating func readList(depth: Int) throws -> FileNode.Value {
        var nodes: [FileNode] = []
        while try hasMember(before: .closeBracket, isFirst: nodes.isEmpty) { nodes.append(try readValue(depth: depth)) }
        return .list(nodes)
    }

    private mutating func readMap(depth: Int) throws -> FileNode.Value {
        var map = MapBuilder()
        while try hasMember(before: .closeBrace, isFirst: map.entries.isEmpty) {
            guard peek() == .quote else { throw unexpected("a key", hint: "JSON keys go in double quotes") }
            let place: Place = currentPlace()
            let key: String = try readString()
            guard peek() == .colon else { throw unexpected("':'", hint: "put a colon between a key and its value") }
            offset += 1
            map.add(FileNode.Entry(key: key, place: place, value: try readValue(depth: depth)), log: log)
        }
        return .map(map.entries)
    }

    /// Takes the comma before a member, or else the closing bracket.
    private mutating func hasMember(before closer: UInt8, isFirst: Bool) throws -> Bool {
        if peek() != closer, !isFirst {
            guard peek() == .comma else {
                throw unexpected(
                    "',' or '\(Unicode.Scalar(closer))'", hint: "a comma or a bracket is missing before this")
            }
            let comma: Int = offset
            offset += 1
            if peek() == closer {
                cursor.advance(toOffset: comma)
                log.add(cursor.place.error(.syntax, "JSON allows no comma here", hint: TypingHint.trailingComma))
            }
        }
        guard peek() == closer else { return true }
        offset += 1
        return false
    }

    /// Says what stands where `expected` should. A well-known slip brings its own hint.
    func unexpected(_ expected: String, hint: String) -> LayoutshotError {
        guard let found = text[offset..<min(offset + 4, text.bytes.count)].unicodeScalars.first else {
            return failure(
                "the file ends where \(expected) should be", hint: "close every bracket; is the file cut short?")
        }
        let slip: String? =
            switch found {
            case "'": "JSON text goes in double quotes"
            case "/", "#": "JSON has no comments, and a colour goes in quotes; a .yaml file may have comments"
            case ",": "remove the extra comma"
            default: TypingHint.explaining(String(found))
            }
        return failure("expected \(expected), not \(String(found).quoted)", hint: slip ?? hint)
    }

    func failure(_ message: String, hint: String) -> LayoutshotError {
        text.place(at: offset).error(.syntax, message, hint: hint)
    }
}
