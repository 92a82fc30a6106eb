/// GIF's compression of 8-bit indexes.
enum LZW {
    private static var clearCode: UInt32 { 256 }
    private static var endCode: UInt32 { 257 }
    private static var codeLimit: UInt32 { 4096 }
    private static var slotCount: Int { 1 << 15 }

    /// The codes for `indexes`, of which there is at least one, packed from the lowest bit.
    static func compress(_ indexes: [UInt8]) -> [UInt8] {
        // An open hash table. An entry is a string's last index, its prefix's code and its own code; 0 is none.
        let slots: UnsafeMutablePointer<UInt32> = .allocate(capacity: slotCount)
        defer { slots.deallocate() }
        return BitWriter.bytes(atMost: indexes.count * 2 + 8) { output in
            indexes.withUnsafeBufferPointer { indexes in
                var position: Int = 0
                var codeSize: Int = 9
                while position < indexes.count {
                    output.write(UInt64(clearCode), count: codeSize)
                    slots.update(repeating: 0, count: slotCount)
                    codeSize = fillTable(slots, from: indexes, at: &position, into: &output)
                }
                output.write(UInt64(endCode), count: codeSize)
            }
        }
    }

    /// Writes codes until the table is full or the indexes end, and returns the size of the next code.
    @inline(never)
    private static func fillTable(
        _ slots: UnsafeMutablePointer<UInt32>, from indexes: UnsafeBufferPointer<UInt8>, at start: inout Int,
        into writer: inout BitWriter
    ) -> Int {
        var output: BitWriter = writer
        var codeSize: Int = 9
        var nextCode: UInt32 = endCode + 1
        var prefix = UInt32(indexes[start])
        var position: Int = start + 1
        defer {
            writer = output
            start = position
        }
        while position < indexes.count {
            let index = UInt32(indexes[position])
            let string: UInt32 = index &<< 12 | prefix
            // Each look-up waits for the one before, so only an exclusive or stands between them.
            var slot = Int(prefix ^ ((index &* 0x9E37_79B1) &>> 17))
            var entry: UInt32 = slots[slot]
            while entry &>> 12 != string, entry != 0 {
                slot = (slot &+ 4099) & (slotCount - 1)
                entry = slots[slot]
            }
            if entry != 0 {
                prefix = entry & 0xFFF
            } else {
                output.write(UInt64(prefix), count: codeSize)
                guard nextCode < codeLimit else { return codeSize }
                slots[slot] = string &<< 12 | nextCode
                if nextCode == 1 &<< codeSize { codeSize &+= 1 }
                nextCode &+= 1
                prefix = index
            }
            position &+= 1
        }
        output.write(UInt64(prefix), count: codeSize)
        // A decoder adds a string for the last code too, and may widen its codes for that.
        return nextCode == 1 << codeSize && codeSize < 12 ? codeSize + 1 : codeSize
    }
}
