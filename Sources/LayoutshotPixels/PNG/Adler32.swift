import CCodecs

/// The checksum that ends a PNG's compressed rows, with the length that it covers.
struct Adler32: Sendable {
    private(set) var value: UInt32 = 1
    private var length: Int = 0

    init() {}

    init(of bytes: UnsafeRawPointer, count: Int) {
        value = libdeflate_adler32(1, bytes, count)
        length = count
    }

    /// It is a sum and a sum of sums, so that of two runs follows from theirs and the second's length.
    mutating func append(_ next: Adler32) {
        let modulus: UInt64 = 65521
        let before: UInt64 = UInt64(value & 0xFFFF) + modulus - 1
        let sum: UInt64 = (before + UInt64(next.value & 0xFFFF)) % modulus
        let sums: UInt64 = (UInt64(value >> 16) + UInt64(next.value >> 16) + UInt64(next.length) * before) % modulus
        value = UInt32(sums << 16 | sum)
        length += next.length
    }
}
