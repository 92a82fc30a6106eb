import Foundation

extension Data {
    /// The unsigned number `offset` bytes from the start; nil when it reaches past the end.
    func number(at offset: Int, bytes: Int, isBigEndian: Bool = true) -> Int? {
        guard offset >= 0, offset + bytes <= count else { return nil }
        return (0..<bytes).reduce(0) { $0 << 8 | Int(self[startIndex + offset + (isBigEndian ? $1 : bytes - 1 - $1)]) }
    }

    /// Whether the bytes of `text` stand `offset` bytes from the start.
    func has(_ text: String, at offset: Int = 0) -> Bool {
        dropFirst(offset).starts(with: text.utf8)
    }

    mutating func appendBigEndian(_ number: UInt32) {
        Swift.withUnsafeBytes(of: number.bigEndian) { append(contentsOf: $0) }
    }
}
