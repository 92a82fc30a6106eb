/// GIF's compression of 8-bit indexes.
struct LZW {
    private static let clearCode: Int = 256
    private static let endCode: Int = 257
    private static let codeLimit: Int = 4096
    private static let slotCount: Int = 1 << 14

    private var output: [UInt8] = []
    private var pending: (bits: Int, count: Int) = (0, 0)
    private var codeSize: Int = 9
    private var nextCode: Int = endCode + 1
    /// An open hash table. An entry is a string's prefix code, its last index and its own code; 0 is none.
    private var slots: [UInt32] = Array(repeating: 0, count: slotCount)

    /// The codes for `indexes`, of which there is at least one, packed from the lowest bit.
    static func compress(_ indexes: [UInt8]) -> [UInt8] {
        var coder = LZW()
        coder.write(clearCode)
        var prefix = Int(indexes[0])
        for index in indexes.dropFirst() { prefix = coder.extend(prefix, by: index) }
        coder.write(prefix)
        // A decoder adds a string for the last code too, and may widen its codes for that.
        if coder.nextCode == 1 << coder.codeSize, coder.codeSize < 12 { coder.codeSize += 1 }
        coder.write(endCode)
        return coder.output + (coder.pending.count > 0 ? [UInt8(coder.pending.bits)] : [])
    }

    /// The code of the longer string if it is known. If not, `prefix` is written, and a new string starts.
    @inline(__always)
    private mutating func extend(_ prefix: Int, by index: UInt8) -> Int {
        let string: UInt32 = UInt32(truncatingIfNeeded: prefix) << 8 | UInt32(index)
        var slot = Int((string &* 0x9E37_79B1) >> 18)
        while slots[slot] != 0 {
            if slots[slot] >> 12 == string { return Int(slots[slot] & 0xFFF) }
            slot = (slot + 1) & (Self.slotCount - 1)
        }
        write(prefix)
        if nextCode == Self.codeLimit {
            write(Self.clearCode)
            codeSize = 9
            nextCode = Self.endCode + 1
            slots = Array(repeating: 0, count: Self.slotCount)
        } else {
            slots[slot] = string << 12 | UInt32(nextCode)
            if nextCode == 1 << codeSize { codeSize += 1 }
            nextCode += 1
        }
        return Int(index)
    }

    private mutating func write(_ code: Int) {
        pending = (pending.bits | code << pending.count, pending.count + codeSize)
        while pending.count >= 8 {
            output.append(UInt8(truncatingIfNeeded: pending.bits))
            pending = (pending.bits >> 8, pending.count - 8)
        }
    }
}
