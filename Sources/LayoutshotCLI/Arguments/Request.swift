import Layoutshot

/// What a command line asks for.
enum Request {
    /// `isMistake` is set when nothing was asked for at all.
    case overview(isMistake: Bool)
    case help(Subcommand)
    case version
    case run(Subcommand, Arguments)

    /// - Parameter words: The command line without the program's name.
    init(_ words: [String], commands: [Subcommand]) throws {
        let rest: [String] = Array(words.dropFirst())
        switch words.first {
        case nil:
            self = .overview(isMistake: true)
        case "--version", "-V", "version":
            self = .version
        case "--help", "-h", "help":
            self = try rest.first.map { .help(try Self.find($0, among: commands)) } ?? .overview(isMistake: false)
        case let name?:
            let command: Subcommand = try Self.find(name, among: commands)
            let wantsHelp: Bool = rest.prefix { $0 != "--" }.contains { $0 == "--help" || $0 == "-h" }
            self = wantsHelp ? .help(command) : .run(command, try ArgumentParser.parse(rest, for: command))
        }
    }

    private static func find(_ name: String, among commands: [Subcommand]) throws -> Subcommand {
        if let command = commands.first(where: { $0.name == name }) { return command }
        if name.hasPrefix("-") {
            let near: String? = Suggestion.nearest(to: name, among: ["--help", "--version"])
            throw LayoutshotError(
                usage: "expected a command before '\(name)'",
                hint: near.map { "did you mean '\($0)'?" } ?? "flags follow the command; see 'layoutshot --help'")
        }
        let isScene: Bool = ["yaml", "yml", "json"].contains(FilePaths.fileExtension(of: name))
        throw LayoutshotError(
            usage: "there is no command '\(name)'",
            hint: isScene
                ? "to draw it: layoutshot render \(name) -o out.png"
                : Suggestion.hint(for: name, among: commands.map(\.name)))
    }
}

extension LayoutshotError {
    /// A mistake on the command line.
    init(usage message: String, hint: String? = nil) {
        self.init("usage", message, hint: hint)
    }
}
