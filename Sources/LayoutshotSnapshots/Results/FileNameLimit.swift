import LayoutshotPixels

/// Keeps a name that is made of several parts within what file systems allow.
package enum FileNameLimit {
    private static let byteCount: Int = 255
    /// The end holds a name's index, variant and extension.
    private static let keptEnd: Int = 64

    /// `path` as it is if its last part fits, and otherwise with a checksum in place of the middle of that part.
    ///
    /// - Parameters:
    ///   - path: Its folders are left alone.
    ///   - reserved: Bytes that will be added to it.
    package static func fitting(_ path: String, reserving reserved: Int = 0) -> String {
        let scalars: [Unicode.Scalar] = Array(path.unicodeScalars)
        let start: Int = scalars.lastIndex(of: "/").map { $0 + 1 } ?? 0
        let name: ArraySlice<Unicode.Scalar> = scalars[start...]
        guard text(name).utf8.count + reserved > byteCount else { return path }
        let mark: String = "~\(Checksum(of: text(name)))~"
        let head: [Unicode.Scalar] = taking(byteCount - reserved - keptEnd - mark.utf8.count, of: name)
        return text(scalars[..<start]) + text(head) + mark + text(taking(keptEnd, of: name.reversed()).reversed())
    }

    private static func taking(_ bytes: Int, of scalars: some Sequence<Unicode.Scalar>) -> [Unicode.Scalar] {
        var room: Int = bytes
        return scalars.prefix { scalar in
            room -= UTF8.width(scalar)
            return room >= 0
        }
    }

    private static func text(_ scalars: some Sequence<Unicode.Scalar>) -> String {
        String(String.UnicodeScalarView(scalars))
    }
}
