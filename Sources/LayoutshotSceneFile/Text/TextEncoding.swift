import Foundation

/// A way to store text as bytes, by the name that the system's iconv knows it by.
struct TextEncoding: Sendable {
    static let utf8: TextEncoding = .init(name: "UTF-8")
    /// What Excel's plain "CSV" is saved in across western Europe and the Americas.
    static let windows1252: TextEncoding = .init(name: "Windows-1252")

    let name: String

    /// The text as UTF-8, up to its first fault.
    func decode(_ bytes: [UInt8]) -> (utf8: [UInt8], isValid: Bool) {
        guard let converter = makeConverter() else { return ([], false) }
        defer { iconv_close(converter) }
        let block: UnsafeMutableBufferPointer<CChar> = .allocate(capacity: 1 << 16)
        defer { block.deallocate() }
        var utf8: [UInt8] = []
        return bytes.withUnsafeBytes { source in
            // iconv asks for a mutable pointer, but only reads.
            var next = UnsafeMutablePointer<CChar>(mutating: source.baseAddress?.assumingMemoryBound(to: CChar.self))
            var left: Int = source.count
            while true {
                var end: UnsafeMutablePointer<CChar>? = block.baseAddress
                var room: Int = block.count
                // A call with no input hands over a last letter that was waiting for an accent.
                let isLast: Bool = left == 0
                let result: Int =
                    isLast ? iconv(converter, nil, nil, &end, &room) : iconv(converter, &next, &left, &end, &room)
                let code: Int32 = result == -1 ? errno : 0
                utf8 += UnsafeRawBufferPointer(start: block.baseAddress, count: block.count - room)
                if isLast || (code != 0 && code != E2BIG) { return (utf8, code == 0) }
            }
        }
    }

    private func makeConverter() -> iconv_t? {
        let converter: iconv_t? = iconv_open("UTF-8", name)
        return Int(bitPattern: converter) == -1 ? nil : converter
    }
}

extension TextEncoding {
    /// Nil for a name that the system does not know. iconv's options, such as `//IGNORE`, are no names.
    init?(named name: String) {
        self.init(name: name)
        guard name.utf8.contains(where: { $0.isDigit || (0x61...0x7A).contains($0 | 0x20) }), !name.contains("/"),
            let converter = makeConverter()
        else { return nil }
        iconv_close(converter)
    }

    /// The encoding that a byte-order mark declares.
    init?(markOf bytes: [UInt8]) {
        let marks: KeyValuePairs<String, [UInt8]> = [
            "UTF-8": [0xEF, 0xBB, 0xBF], "UTF-32LE": [0xFF, 0xFE, 0, 0], "UTF-32BE": [0, 0, 0xFE, 0xFF],
            "UTF-16LE": [0xFF, 0xFE], "UTF-16BE": [0xFE, 0xFF],
        ]
        guard let mark = marks.first(where: { bytes.starts(with: $0.value) }) else { return nil }
        self.init(name: mark.key)
    }

    /// The form of Unicode that YAML 1.2 (section 5.2) prescribes for text with no mark, by where its first zeros are.
    init(unmarked bytes: [UInt8]) {
        switch bytes.prefix(4).map({ $0 == 0 }) {
        case [true, true, true, false]: self.init(name: "UTF-32BE")
        case [false, true, true, true]: self.init(name: "UTF-32LE")
        case [true, false, true, false], [true, false]: self.init(name: "UTF-16BE")
        case [false, true, false, true], [false, true]: self.init(name: "UTF-16LE")
        default: self = .utf8
        }
    }
}
