/// What Excel's plain "CSV" is saved in across western Europe and the Americas.
enum Windows1252 {
    /// Bytes 0x80 to 0x9F, with a space for those that mean nothing. All others are as in Latin-1.
    private static let specials: [Unicode.Scalar] = Array("€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ".unicodeScalars)

    /// The text as UTF-8; nil when it is more likely damaged UTF-8, or in another encoding.
    static func transcode(_ bytes: [UInt8]) -> [UInt8]? {
        guard !isMostlyUTF8(bytes) else { return nil }
        var utf8: [UInt8] = []
        utf8.reserveCapacity(bytes.count)
        for byte in bytes {
            let scalar: Unicode.Scalar =
                (0x80..<0xA0).contains(byte) ? specials[Int(byte) - 0x80] : Unicode.Scalar(byte)
            if byte >= 0x80, scalar == " " { return nil }
            UTF8.encode(scalar) { utf8.append($0) }
        }
        return utf8
    }

    /// Windows-1252 text seldom holds a valid UTF-8 sequence by chance.
    private static func isMostlyUTF8(_ bytes: [UInt8]) -> Bool {
        var parser = UTF8.ForwardParser()
        var iterator: IndexingIterator<[UInt8]> = bytes.makeIterator()
        var sequences: Int = 0
        var faults: Int = 0
        while true {
            switch parser.parseScalar(from: &iterator) {
            case .valid(let scalar): sequences += scalar.count > 1 ? 1 : 0
            case .error: faults += 1
            case .emptyInput: return sequences * 4 >= faults
            }
        }
    }
}
