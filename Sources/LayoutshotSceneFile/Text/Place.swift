import LayoutshotLayout

/// A compact `SourceSpan`.
struct Place: Sendable {
    let file: FileName
    private let line: Int32
    private let column: Int32

    init(_ file: FileName, line: Int = 1, column: Int = 1) {
        self.file = file
        self.line = Int32(clamping: line)
        self.column = Int32(clamping: column)
    }

    var span: SourceSpan { SourceSpan(file: file.path, line: Int(line), column: Int(column)) }

    func error(_ rule: DiagnosticRule, _ message: String, hint: String?) -> LayoutshotError {
        LayoutshotError(rule, message, hint: hint, span: span)
    }

    func warning(_ rule: DiagnosticRule, _ message: String, hint: String?) -> Diagnostic {
        Diagnostic(.warning, rule, message, hint: hint, span: span)
    }
}

/// Moves forward through UTF-8 text and keeps count of lines and columns.
struct TextCursor {
    let text: SourceText
    /// In bytes.
    private(set) var offset: Int = 0
    private var scalars: Int = 0
    private var line: Int = 1
    private var scalarsBeforeLine: Int = 0

    init(_ text: SourceText) {
        self.text = text
    }

    var place: Place { Place(text.file, line: line, column: scalars - scalarsBeforeLine + 1) }

    /// Moves until `target` bytes lie behind it. It never moves back.
    mutating func advance(toOffset target: Int) {
        advance(offsetLimit: target, scalarLimit: .max)
    }

    /// Moves until `target` Unicode scalars lie behind it. It never moves back.
    mutating func advance(toScalar target: Int) {
        advance(offsetLimit: .max, scalarLimit: target)
    }

    private mutating func advance(offsetLimit: Int, scalarLimit: Int) {
        let end: Int = min(offsetLimit, text.bytes.count)
        while offset < end, scalars < scalarLimit {
            let byte: UInt8 = text.bytes[offset]
            offset += byte < 0x80 ? 1 : max(1, (~byte).leadingZeroBitCount)
            scalars += 1
            if byte == .newline {
                line = line + 1
                scalarsBeforeLine = scalars
            }
        }
    }
}
