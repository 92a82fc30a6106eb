import Foundation

// In the details of a frames file, users' text is in double quotes as in JSON, so that it reads well in a pull request.
extension Words {
    /// `text` as one word. Quotes are left off where they are not needed.
    static func quote(_ text: String) -> String {
        let isPlain: Bool = text.utf8.allSatisfy { $0 > 0x20 && $0 < 0x7F && $0 != quoteMark && $0 != backslash }
        guard !isPlain || text.isEmpty else { return text }
        var bytes: [UInt8] = [quoteMark]
        for byte in text.utf8 {
            switch byte {
            case quoteMark, backslash: bytes += [backslash, byte]
            case UInt8(ascii: "\n"): bytes += #"\n"#.utf8
            case 0..<0x20, 0x7F: bytes += (#"\u"# + String(0x10000 + Int(byte), radix: 16).dropFirst()).utf8
            default: bytes.append(byte)
            }
        }
        return String(decoding: bytes + [quoteMark], as: UTF8.self)
    }

    /// The words of a line, without their quotes; nil if a quoted word is broken.
    static func unquoted(_ line: Substring.UTF8View) -> [String]? {
        var rest: ArraySlice<UInt8> = Array(line)[...]
        var words: [String] = []
        while true {
            rest = rest.drop(while: isSpace)
            guard let first = rest.first else { return words }
            var end: Int = rest.firstIndex(where: isSpace) ?? rest.endIndex
            if first == quoteMark {
                end = rest.startIndex + 1
                while end < rest.endIndex, rest[end] != quoteMark { end += rest[end] == backslash ? 2 : 1 }
                guard end < rest.endIndex, let word = try? JSONDecoder().decode(String.self, from: Data(rest[...end]))
                else { return nil }
                words.append(word)
                end += 1
            } else {
                words.append(String(decoding: rest[..<end], as: UTF8.self))
            }
            rest = rest[end...]
        }
    }

    private static let quoteMark: UInt8 = .init(ascii: "\"")
    private static let backslash: UInt8 = .init(ascii: "\\")
}
