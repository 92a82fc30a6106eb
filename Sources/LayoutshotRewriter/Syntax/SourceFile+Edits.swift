/// New text for some of a file's bytes.
struct Edit {
    let bytes: Range<Int>
    let text: String
}

extension SourceFile {
    /// Replaces tokens. Their line breaks stay, and shorter text is padded with spaces so that columns stay too.
    func replace(_ range: Range<Int>, with text: String) {
        guard !range.isEmpty, range.upperBound <= tokens.count, !cutTokens.contains(range.lowerBound) else { return }
        let end: Int = self[range.upperBound - 1].bytes.upperBound
        edits.append(Edit(bytes: self[range.lowerBound].bytes.lowerBound..<end, text: text))
    }

    func replace(_ index: Int, with text: String) { replace(index..<index + 1, with: text) }

    /// Replaces tokens, and any edits within them, past or future.
    func cut(_ range: Range<Int>, leaving text: String = "") {
        replace(range, with: text)
        cutTokens.formUnion(range)
    }

    func insert(_ text: String, before index: Int) { insert(text, atByte: self[index].bytes.lowerBound, of: index) }
    func insert(_ text: String, after index: Int) { insert(text, atByte: self[index].bytes.upperBound, of: index) }

    /// Adds a declaration to a type or an extension, on the line of its opening brace.
    func add(_ member: String, to type: Declaration) {
        if let body = type.body { insert(" \(member);", after: body) }
    }

    private func insert(_ text: String, atByte offset: Int, of index: Int) {
        guard tokens.indices.contains(index), !cutTokens.contains(index) else { return }
        edits.append(Edit(bytes: offset..<offset, text: text))
    }

    /// The file with its edits made. It has the lines of the original.
    package var rewritten: [UInt8] {
        // At one place insertions come first, then the longest replacement, which covers the others.
        func order(_ edit: Edit) -> (Int, Int) {
            (edit.bytes.lowerBound, edit.bytes.isEmpty ? .min : -edit.bytes.count)
        }
        var result: [UInt8] = []
        var position: Int = 0
        for edit in edits.sorted(by: { order($0) < order($1) }) where edit.bytes.lowerBound >= position {
            result += bytes[position..<edit.bytes.lowerBound]
            result += replacement(for: edit)
            position = edit.bytes.upperBound
        }
        return result + bytes[position...]
    }

    private func replacement(for edit: Edit) -> [UInt8] {
        func isBreak(_ byte: UInt8) -> Bool { byte == 10 || byte == 13 }
        let text: [UInt8] = edit.text.utf8.map { isBreak($0) ? 32 : $0 }
        let blanks: [UInt8] = bytes[edit.bytes].map { isBreak($0) ? $0 : 32 }
        let firstLine: Int = blanks.firstIndex(where: isBreak) ?? blanks.count
        // Padding goes in front, since a space after a name would part it from a `?` or a `.` that follows.
        let padding: [UInt8] = .init(repeating: 32, count: max(0, firstLine - text.count))
        let touchesPrevious: Bool = edit.bytes.lowerBound > 0 && bytes[edit.bytes.lowerBound - 1] > 32
        return (touchesPrevious ? [] : padding) + text + blanks[firstLine...]
    }
}

/// `text` as a Swift string literal.
package func literal(_ text: String) -> String { String(reflecting: text) }
