import Foundation
import LayoutshotLayout
import Synchronization

extension Symbol {
    /// The most words in a name. Rules apply to the results of rules, so this bounds their work.
    private static let wordLimit: Int = 8

    /// The answers of rules so far, since every cell asks again.
    private static let known: Mutex<RecentValues<String, Symbol?>> = .init(RecentValues(capacity: 2_000))

    /// The drawings by name. A table is read only when those before it lack the name.
    static var tables: [@Sendable () -> [String: Symbol]] {
        [{ drawn }, { plainShapes }, { marks }, { arrows }, { media }, { messages }, { things }, { outdoors }]
    }

    /// A drawing, or a form that a rule makes of one. Nil when there is neither.
    package static func named(_ name: String) -> Symbol? {
        if let answer = known.withLock({ $0.value(for: name) }) { return answer }
        let words: [Substring] = name.split(separator: ".", omittingEmptySubsequences: false)
        guard words.count <= wordLimit else { return nil }
        let symbol: Symbol? = tables.lazy.compactMap { $0()[name] }.first ?? directional(words) ?? derived(name)
        known.withLock { $0.store(symbol, for: name) }
        return symbol
    }

    /// `forward` and `backward` after the first word are `right` and `left`, and turn round right to left.
    private static func directional(_ words: [Substring]) -> Symbol? {
        let sides: [Substring: Substring] = ["forward": "right", "backward": "left"]
        let plain: [Substring] = words.prefix(1) + words.dropFirst().map { sides[$0] ?? $0 }
        return plain == words ? nil : named(plain.joined(separator: "."))?.directional
    }
}

extension Template {
    /// The names that `symbol(_:)` takes. They follow SF Symbols, but the drawings are Layoutshot's own.
    ///
    /// It also takes forms that are derived from these, such as `tag.circle.fill`, `eye.slash` and `cart.badge.plus`.
    public static let symbolNames: [String] =
        (Symbol.tables.flatMap { $0().keys }
        + ["chevron.forward", "chevron.backward", "arrow.forward", "arrow.backward"]).sorted()
}
