import Foundation

/// Keeps the most recently used values up to a total cost, for any number of threads. A value is made once: other
/// threads that want it meanwhile wait.
package final class SharedCache<Key: Hashable & Sendable, Value: Sendable>: @unchecked Sendable {
    private struct Entry {
        let value: Value
        let cost: Int
        var lastUse: Int
    }

    private let budget: Int
    private let cost: @Sendable (Value) -> Int
    /// Guards all that follows.
    private let condition: NSCondition = .init()
    private var entries: [Key: Entry] = [:]
    private var underWay: Set<Key> = []
    private var spent: Int = 0
    private var clock: Int = 0

    /// The newest value is kept even when it alone exceeds `budget`.
    package init(budget: Int, cost: @escaping @Sendable (Value) -> Int) {
        self.budget = budget
        self.cost = cost
    }

    /// The total cost of what is kept.
    package var size: Int { condition.withLock { spent } }

    /// Whether the value is kept, or is being made.
    package func expects(_ key: Key) -> Bool {
        condition.withLock { entries[key] != nil || underWay.contains(key) }
    }

    package func value(for key: Key, make: () throws -> Value) rethrows -> Value {
        if let kept = findOrClaim(key) { return kept }
        defer {
            condition.withLock { _ = underWay.remove(key) }
            condition.broadcast()
        }
        let value: Value = try make()
        condition.withLock { keep(value, for: key) }
        return value
    }

    private func findOrClaim(_ key: Key) -> Value? {
        condition.withLock {
            while underWay.contains(key) { condition.wait() }
            guard let index = entries.index(forKey: key) else {
                underWay.insert(key)
                return nil
            }
            clock += 1
            entries.values[index].lastUse = clock
            return entries.values[index].value
        }
    }

    private func keep(_ value: Value, for key: Key) {
        clock += 1
        let entry = Entry(value: value, cost: cost(value), lastUse: clock)
        if spent + entry.cost > budget {
            // Freeing a quarter at once pays for the sort.
            for (old, kept) in entries.sorted(by: { $0.value.lastUse < $1.value.lastUse }) {
                guard spent + entry.cost > budget / 4 * 3 else { break }
                entries[old] = nil
                spent -= kept.cost
            }
        }
        entries[key] = entry
        spent += entry.cost
    }
}
