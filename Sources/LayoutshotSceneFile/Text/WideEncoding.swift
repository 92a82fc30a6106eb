/// UTF-16 or UTF-32, as Notepad, PowerShell and Excel's "Unicode Text" write them.
struct WideEncoding {
    /// Bytes in a code unit.
    private let width: Int
    private let isBigEndian: Bool

    /// Nil unless the bytes start with a byte-order mark, or with ASCII characters, in such an encoding.
    init?(of bytes: [UInt8]) {
        for (width, isBigEndian) in [(4, false), (4, true), (2, false), (2, true)] where bytes.count >= width {
            let candidate = WideEncoding(width: width, isBigEndian: isBigEndian)
            let first: [UInt32] = (0..<min(2, bytes.count / width)).map { candidate.unit($0, of: bytes) }
            guard first[0] == 0xFEFF || first.allSatisfy({ $0 > 0 && $0 < 0x100 }) else { continue }
            self = candidate
            return
        }
        return nil
    }

    private init(width: Int, isBigEndian: Bool) {
        self.width = width
        self.isBigEndian = isBigEndian
    }

    var name: String { "UTF-\(width * 8)" }

    /// The text as UTF-8, up to its first fault.
    func transcode(_ bytes: [UInt8]) -> (utf8: [UInt8], isValid: Bool) {
        var utf8: [UInt8] = []
        let units: LazyMapSequence<Range<Int>, UInt32> = (0..<bytes.count / width).lazy.map { unit($0, of: bytes) }
        let hasFault: Bool =
            width == 4
            ? Swift.transcode(units.makeIterator(), from: UTF32.self, to: UTF8.self, stoppingOnError: true) {
                utf8.append($0)
            }
            : Swift.transcode(
                units.map { UInt16($0) }.makeIterator(), from: UTF16.self, to: UTF8.self, stoppingOnError: true
            ) { utf8.append($0) }
        return (utf8, !hasFault && bytes.count.isMultiple(of: width))
    }

    private func unit(_ index: Int, of bytes: [UInt8]) -> UInt32 {
        (0..<width).reduce(0) { $0 << 8 | UInt32(bytes[index * width + (isBigEndian ? $1 : width - 1 - $1)]) }
    }
}
