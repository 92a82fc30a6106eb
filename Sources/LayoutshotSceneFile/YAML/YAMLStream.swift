import LayoutshotLayout

/// Steps through a YAML file's events, and knows the text around the current one.
struct YAMLStream {
    let text: SourceText
    let log: ProblemLog
    private(set) var event: YAMLParser.Event = .init(kind: .end)
    private(set) var place: Place
    /// Whether a colour was lost to a comment just before the event.
    private(set) var followsLostColor: Bool = false
    /// At the end of the event.
    private(set) var cursor: TextCursor
    private let parser: YAMLParser

    init(_ text: SourceText, log: ProblemLog) {
        self.text = text
        self.log = log
        place = Place(text.file)
        cursor = TextCursor(text)
        parser = YAMLParser(text.bytes)
    }

    /// The offset of the first byte after the event, on its line, that is not blank.
    var following: Int { text.skippingBlanks(from: cursor.offset) }

    mutating func advance() throws {
        do {
            event = try parser.next()
        } catch {
            throw explain(error)
        }
        let previous: TextCursor = cursor
        cursor.advance(toScalar: event.start)
        followsLostColor = reportLostColors(from: previous, to: cursor.offset)
        place = cursor.place
        cursor.advance(toScalar: event.end)
    }

    /// Whether a comment at `offset` is in truth a colour that stands where a value should.
    func isLostColor(at offset: Int) -> Bool {
        guard text[offset] == .hash else { return false }
        var before: Int = offset - 1
        var end: Int = offset + 1
        while text[before].isBlank { before -= 1 }
        while text[end].isHexDigit { end += 1 }
        let after: UInt8 = text[text.skippingBlanks(from: end)]
        return [3, 4, 6, 8].contains(end - offset - 1) && text[before].isAny(of: ":,[-") && after.isAny(of: ",]}#\n\0")
    }

    /// Looks through text between events, which holds only punctuation and comments.
    func reportLostColors(from start: TextCursor, to end: Int) -> Bool {
        var finder: TextCursor = start
        var isInComment: Bool = false
        var isFound: Bool = false
        for offset in start.offset..<max(start.offset, end) {
            if text[offset] == .newline { isInComment = false }
            guard text[offset] == .hash, !isInComment else { continue }
            isInComment = true
            guard isLostColor(at: offset) else { continue }
            let color: String = text[
                offset..<offset + 1 + text.bytes[(offset + 1)...].prefix(while: \.isHexDigit).count]
            finder.advance(toOffset: offset)
            log.add(
                finder.place.error(
                    .unquotedColor, "\(color) starts a comment in YAML",
                    hint: "put the colour in quotes: \"\(color)\""))
            isFound = true
        }
        return isFound
    }
}
