import Foundation
import TestSupport

/// Prints the table of `make bench`.
@main
struct Benchmarks {
    let command: String
    let folder: ScratchFolder

    @MainActor
    static func main() throws {
        let arguments: [String] = Array(CommandLine.arguments.dropFirst())
        guard let command = arguments.first else { throw BenchmarkError("usage: Benchmarks COMMAND [WORD]") }
        guard command != scrollFlag else { return try scrollCards(Array(arguments.dropFirst())) }
        let benchmarks = Benchmarks(command: command, folder: try ScratchFolder())
        // Commands go first: a child's peak memory starts from this process's, which the phases raise.
        let groups: KeyValuePairs<String, () throws -> Void> = [
            "render": benchmarks.rendering, "verify": benchmarks.verifying, "animate": benchmarks.animating,
            "growth": benchmarks.growth, "lint": benchmarks.linting, "own cells": benchmarks.ownCells,
            "layout": benchmarks.layoutPhase,
            "draw and encode": benchmarks.drawingPhases, "constraints": benchmarks.constraints,
        ]
        FileHandle.standardOutput.write(Data("| Work | Time | Peak memory | Compared |\n|---|--:|--:|---|\n".utf8))
        for (name, group) in groups where arguments.count < 2 || name.contains(arguments[1]) { try group() }
    }

    /// Prints one row. `base` names another measurement to divide by.
    @discardableResult
    func report(_ work: String, _ result: Measurement, against base: (name: String, result: Measurement)? = nil)
        -> Measurement
    {
        let memory: String = result.megabytes.map { String(format: "%.0f MB", $0) } ?? ""
        let ratio: String = base.map { String(format: "%.2fx ", result.seconds / $0.result.seconds) + $0.name } ?? ""
        FileHandle.standardOutput.write(Data("| \(work) | \(result.time) | \(memory) | \(ratio) |\n".utf8))
        return result
    }
}

struct BenchmarkError: Error, CustomStringConvertible {
    let description: String

    init(_ description: String) {
        self.description = description
    }
}
