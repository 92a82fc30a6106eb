/// Packs numbers from the lowest bit, as GIF and PNG do. It checks no bounds, and stores up to 8 bytes past its end.
struct BitWriter {
    private let start: UnsafeMutableRawPointer
    private var next: UnsafeMutableRawPointer
    private var pending: UInt64 = 0
    private var pendingCount: Int = 0

    init(into memory: UnsafeMutableRawPointer) {
        start = memory
        next = memory
    }

    /// What `write` packs, with zeros up to a whole byte.
    static func bytes(atMost limit: Int, write: (inout BitWriter) -> Void) -> [UInt8] {
        let memory: UnsafeMutableRawPointer = .allocate(byteCount: limit + 8, alignment: 8)
        defer { memory.deallocate() }
        var writer = BitWriter(into: memory)
        write(&writer)
        return Array(UnsafeRawBufferPointer(start: memory, count: (writer.bitCount + 7) / 8))
    }

    var bitCount: Int { (next - start) &* 8 &+ pendingCount }

    /// `count` is at most 56, and no higher bit may be set.
    @inline(__always)
    mutating func write(_ bits: UInt64, count: Int) {
        pending |= bits &<< UInt64(truncatingIfNeeded: pendingCount)
        pendingCount &+= count
        next.storeBytes(of: pending.littleEndian, as: UInt64.self)
        next += pendingCount &>> 3
        pending &>>= UInt64(truncatingIfNeeded: pendingCount & ~7)
        pendingCount &= 7
    }

    /// Copies `count` bits, and reads up to 8 bytes past them.
    @inline(__always)
    mutating func copy(_ source: UnsafeRawPointer, count: Int) {
        let words: Int = count &>> 6
        let shift = UInt64(truncatingIfNeeded: pendingCount)
        func word(_ index: Int) -> UInt64 {
            UInt64(littleEndian: source.loadUnaligned(fromByteOffset: index &* 8, as: UInt64.self))
        }
        for index in 0..<words {
            let bits: UInt64 = word(index)
            next.storeBytes(of: (pending | bits &<< shift).littleEndian, toByteOffset: index &* 8, as: UInt64.self)
            pending = (bits &>> 1) &>> (63 &- shift)
        }
        next += words &* 8
        let rest: UInt64 = word(words) & (1 &<< UInt64(truncatingIfNeeded: count) &- 1)
        let low: Int = min(count & 63, 32)
        write(rest & 0xFFFF_FFFF, count: low)
        write(rest &>> 32, count: (count & 63) &- low)
    }
}
