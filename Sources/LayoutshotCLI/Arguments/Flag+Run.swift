import Layoutshot

/// Flags about how a command runs, which several commands share.
extension Flag {
    static let quiet: Flag = .init("quiet", letter: "q", help: "Print only results, warnings and errors")
    static let jobs: Flag = .init("jobs", letter: "j", .text("N"), help: "Threads that draw (default: one a core)")
    static let allowLarge: Flag = .init("allow-large", help: "Allow a run of more than 50 gigapixels")

    static func output(help: String) -> Flag { Flag("output", letter: "o", .file("OUT"), help: help) }
}

extension Arguments {
    /// Nil asks for one thread a core.
    func jobs() throws -> Int? { try integer(.jobs, in: RunLimits.jobs) }
}
