import Layoutshot
import Testing

extension SnapshotOptions {
    /// What the enclosing traits and scopes have set.
    @TaskLocal static var current: SnapshotOptions = .init()
}

/// Sets options for the assertions in `work`. In XCTest, call it around `super.invokeTest()`.
public func withSnapshotOptions<Value>(_ options: SnapshotOptions, perform work: () throws -> Value) rethrows -> Value {
    try SnapshotOptions.$current.withValue(options.over(.current), operation: work)
}

/// Sets options for the assertions of a test or a suite: `@Suite(.snapshots(record: .failed))`.
public struct SnapshotTrait: TestTrait, SuiteTrait, TestScoping {
    let options: SnapshotOptions

    /// Runs a test or suite with the options in force. An inner trait wins over an outer one.
    public func provideScope(
        for test: Test, testCase: Test.Case?, performing function: @Sendable () async throws -> Void
    ) async throws {
        try await SnapshotOptions.$current.withValue(options.over(.current), operation: function)
    }
}

extension Trait where Self == SnapshotTrait {
    /// Sets the options of snapshot assertions. See `SnapshotOptions`; relative folders start beside `Package.swift`.
    public static func snapshots(
        record: RecordMode? = nil, foreign: ForeignMode? = nil, snapshotsFolder: String? = nil,
        reportFolder: String? = nil
    ) -> SnapshotTrait {
        SnapshotTrait(
            options: SnapshotOptions(
                record: record, foreign: foreign, snapshotsFolder: snapshotsFolder, reportFolder: reportFolder))
    }
}
