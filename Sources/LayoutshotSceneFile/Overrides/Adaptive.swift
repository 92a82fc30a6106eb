import LayoutshotLayout
import Synchronization

/// A section's layout with its `when` overrides. Each combination of overrides is read once.
final class Adaptive<Value: Sendable>: Sendable {
    struct Override: Sendable {
        let condition: Condition
        let changes: FileNode
    }

    typealias Provider = @Sendable (LayoutEnvironment) throws -> Value
    typealias Read = @Sendable (FileNode, Reading) throws -> Value

    let overrides: [Override]
    private let base: FileNode
    private let read: Read
    /// By the indexes of the overrides that apply.
    private let values: Mutex<[[Int]: Value]> = .init([:])

    init(base: FileNode, overrides: [Override], read: @escaping Read) {
        self.base = base
        self.overrides = overrides
        self.read = read
    }

    /// - Throws: If overrides that are each valid do not fit together, or none supplies a key that is needed.
    func value(in environment: LayoutEnvironment) throws -> Value {
        let matches: [Int] = overrides.indices.filter { overrides[$0].condition.holds(in: environment) }
        if let known = values.withLock({ $0[matches] }) { return known }
        let reading = Reading()
        guard let value = value(applying: matches, in: reading) else { throw LayoutshotError(reading.log.diagnostics) }
        return value
    }

    /// Nil if there are errors, which go to the reading's log.
    @discardableResult
    func value(applying indexes: [Int], in reading: Reading) -> Value? {
        let errorsBefore: Int = reading.log.errorCount
        let value: Value? = reading.attempt {
            try reading.spend(indexes.count, on: base)
            return try read(indexes.reduce(base) { $0.merging(overrides[$1].changes) }, reading)
        }
        guard let value, reading.log.errorCount == errorsBefore else { return nil }
        values.withLock { $0[indexes] = value }
        return value
    }
}
