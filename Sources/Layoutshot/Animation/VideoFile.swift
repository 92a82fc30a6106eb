import Foundation

/// Tells a finished MP4 or WebM file from one that is cut short, by the lengths that its container states.
struct VideoFile {
    private let handle: FileHandle
    private let length: UInt64

    init?(at path: String) {
        guard let handle = FileHandle(forReadingAtPath: path), let length = try? handle.seekToEnd() else { return nil }
        self.handle = handle
        self.length = length
    }

    func isWhole(_ kind: AnimationKind) -> Bool {
        // An MP4 has its index and its frames; a WebM has its header and one segment.
        let required: Set<[UInt8]> =
            kind == .mp4
            ? [Array("moov".utf8), Array("mdat".utf8)] : [[0x1A, 0x45, 0xDF, 0xA3], [0x18, 0x53, 0x80, 0x67]]
        var found: Set<[UInt8]> = []
        var position: UInt64 = 0
        while position < length {
            let start: [UInt8] = sixteenBytes(at: position)
            let part: (name: [UInt8], length: UInt64) = kind == .mp4 ? Self.box(start) : Self.element(start)
            guard part.length > 0, part.length <= length - position else { return false }
            found.insert(part.name)
            position += part.length
        }
        return found.isSuperset(of: required)
    }

    /// Zeros stand for what lies past the end.
    private func sixteenBytes(at position: UInt64) -> [UInt8] {
        try? handle.seek(toOffset: position)
        let bytes: Data = (try? handle.read(upToCount: 16)) ?? Data()
        return Array(bytes) + Array(repeating: 0, count: 16 - bytes.count)
    }

    /// An MP4 box starts with its length and its name. A length of 1 means that a longer number follows.
    private static func box(_ start: [UInt8]) -> (name: [UInt8], length: UInt64) {
        let short: UInt64 = number(start[..<4])
        return (Array(start[4..<8]), short == 1 ? number(start[8...]) : short)
    }

    /// A top-level WebM element starts with its name, then the length of its content, whose first set bit says how many
    /// bytes that number has.
    private static func element(_ start: [UInt8]) -> (name: [UInt8], length: UInt64) {
        let width: Int = start[4].leadingZeroBitCount + 1
        guard width <= 8 else { return ([], 0) }
        let content: UInt64 = number(start[4..<4 + width]) - (1 << (7 * width))
        return (Array(start[..<4]), UInt64(4 + width) + content)
    }

    private static func number(_ bytes: ArraySlice<UInt8>) -> UInt64 { bytes.reduce(0) { $0 << 8 | UInt64($1) } }
}
