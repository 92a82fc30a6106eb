import Foundation

/// The median of several runs of one piece of work.
struct Measurement {
    let seconds: Double
    /// Nil for work that is done in this process.
    let megabytes: Double?

    var time: String {
        if seconds >= 1 { return String(format: "%.2f s", seconds) }
        return seconds >= 0.001 ? String(format: "%.1f ms", seconds * 1e3) : String(format: "%.0f µs", seconds * 1e6)
    }

    init(seconds: Double) {
        self.seconds = seconds
        megabytes = nil
    }

    /// Times `work` in this process. It is given the number of the run.
    init(runs: Int, _ work: (Int) throws -> Void) rethrows {
        seconds = Self.median(
            try (0..<runs).map { run in try ContinuousClock().measure { try work(run) } / .seconds(1) })
        megabytes = nil
    }

    /// Times a program from its start to its end, which must have the status `expected`.
    init(_ arguments: [String], runs: Int = 5, expecting expected: Int32 = 0) throws {
        var peaks: [Double] = []
        seconds = try Measurement(runs: runs) { _ in peaks.append(try Self.run(arguments, expecting: expected)) }
            .seconds
        megabytes = Self.median(peaks)
    }

    private static func median(_ values: [Double]) -> Double { values.sorted()[values.count / 2] }

    /// Returns the peak resident memory in megabytes, which `Process` does not report.
    private static func run(_ arguments: [String], expecting expected: Int32) throws -> Double {
        let quietly: [String] = ["/bin/sh", "-c", #"exec "$@" >/dev/null"#, "sh"] + arguments
        let words: [UnsafeMutablePointer<CChar>?] = quietly.map { strdup($0) }
        defer { for word in words { free(word) } }
        var process: pid_t = 0
        var status: Int32 = 0
        var usage: rusage = rusage()
        guard posix_spawn(&process, "/bin/sh", nil, nil, words + [nil], [nil]) == 0,
            wait4(process, &status, 0, &usage) == process, status == expected << 8
        else { throw BenchmarkError("failed: \(arguments.joined(separator: " "))") }
        #if os(macOS)
            return Double(usage.ru_maxrss) / 1_048_576
        #else
            return Double(usage.ru_maxrss) / 1024
        #endif
    }
}
