import LayoutshotLayout

/// One of several runs that share a suite. Snapshots are dealt out in turn, so one large scene spreads too.
package struct Shard: Codable, Hashable, Sendable, CustomStringConvertible {
    /// From 1.
    package let index: Int
    package let count: Int

    package static let whole: Shard = .init(index: 1, count: 1)

    var isValid: Bool { index >= 1 && index <= count && count <= 10_000 }
    package var description: String { "\(index)/\(count)" }

    /// Whether the snapshot with this number, counted from 0 over the suite, is this shard's.
    package func holds(_ number: Int) -> Bool { number % count == index - 1 }
}

extension Shard {
    /// Reads `I/N`.
    package init(parsing text: String) throws {
        let parts: [Int?] = text.split(separator: "/", omittingEmptySubsequences: false).map { Int($0) }
        self.init(index: parts.count == 2 ? parts[0] ?? 0 : 0, count: parts.last.flatMap(\.self) ?? 0)
        guard isValid else {
            throw LayoutshotError(
                .usage, "'\(text)' is not a shard",
                hint: "write I/N, such as 1/4, with I from 1 to N and N up to 10,000")
        }
    }
}
