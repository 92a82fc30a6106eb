/// One Huffman code of Deflate (RFC 1951) for the differences between rows of any screen. Since it is always the same,
/// bits that were written for one picture can stand in another.
struct DeflateCode: Sendable {
    typealias Word = (bits: UInt64, count: Int)

    static let shared: DeflateCode = .init()
    static var longestMatch: Int { 258 }
    static var farthestMatch: Int { 32_768 }

    /// For each byte, then the end of the block, then the classes of lengths.
    let symbols: [Word]
    /// By the length of a match, with the extra bits.
    private let lengths: [Word]
    private let distances: [Word]

    private init() {
        // The bits for a difference up to each size. Small differences are by far the most common.
        let steps: [(upTo: Int, bits: Int)] = [(0, 2), (1, 4), (3, 5), (5, 6), (9, 7), (17, 8), (25, 9), (41, 10)]
        let bytes: [Int] = (0..<256).map { byte in steps.first { min(byte, 256 - byte) <= $0.upTo }?.bits ?? 11 }
        func run(_ count: Int, of bits: Int) -> [Int] { Array(repeating: bits, count: count) }
        let symbols: [Word] = Self.words(of: [bytes, [11, 10], run(4, of: 9), run(9, of: 7), run(14, of: 8), [5]])
        self.symbols = symbols
        // One pixel back is the commonest distance, and one row back the next.
        distances = Self.words(of: [[6, 6, 2, 2], run(18, of: 6), run(4, of: 5), run(4, of: 6)])
        lengths = (0...Self.longestMatch).map { length in
            guard length < Self.longestMatch else { return symbols[285] }
            return Self.word(for: max(0, length - 3), classBits: 2) { symbols[257 + $0] }
        }
    }

    /// The start of a last block, which lists this code.
    func writeHeader(to output: inout BitWriter) {
        output.write(0b101, count: 3)
        output.write(UInt64(symbols.count - 257), count: 5)
        output.write(UInt64(distances.count - 1), count: 5)
        // The list has a code of its own: none for the three kinds of repeat, and four bits for each count of bits.
        output.write(15, count: 4)
        for symbol in 0..<19 { output.write(symbol < 3 ? 0 : 4, count: 3) }
        for word in symbols + distances { output.write(Self.reversed(word.count, count: 4), count: 4) }
    }

    /// `length` is at least 3.
    @inline(__always)
    func writeMatch(length: Int, distance: Int, to output: inout BitWriter) {
        let place: Word = Self.word(for: distance - 1, classBits: 1) { distances[$0] }
        var rest: Int = length
        while rest > 0 {
            let part: Int = rest <= Self.longestMatch ? rest : min(Self.longestMatch, rest - 3)
            let size: Word = lengths[part]
            output.write(size.bits | place.bits &<< size.count, count: size.count &+ place.count)
            rest &-= part
        }
    }

    /// A number is written as the class of its highest bit and the `classBits` after it, and then its lower bits.
    @inline(__always)
    private static func word(for number: Int, classBits: Int, ofClass: (Int) -> Word) -> Word {
        let extra: Int = max(0, Int.bitWidth - number.leadingZeroBitCount - 1 - classBits)
        let word: Word = ofClass(extra &<< classBits + number &>> extra)
        return (word.bits | UInt64(number & (1 &<< extra - 1)) &<< word.count, word.count + extra)
    }

    /// The canonical code with these counts of bits.
    private static func words(of runs: [[Int]]) -> [Word] {
        var words: [Word] = runs.joined().map { (0, $0) }
        var next: Int = 0
        for count in 1...15 {
            for symbol in words.indices where words[symbol].count == count {
                words[symbol].bits = reversed(next, count: count)
                next += 1
            }
            next *= 2
        }
        return words
    }

    private static func reversed(_ number: Int, count: Int) -> UInt64 {
        (0..<count).reduce(0) { $0 << 1 | UInt64(number >> $1 & 1) }
    }
}
