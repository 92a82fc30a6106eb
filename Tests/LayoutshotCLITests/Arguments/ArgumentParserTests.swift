import Layoutshot
import Testing

@testable import LayoutshotCLI

struct ArgumentParserTests {
    private static let command = Subcommand(
        name: "draw", summary: "Draw", operands: Subcommand.Operands(.file("SCENE")),
        flags: [
            .output(help: ""), .jobs, Flag("full", help: ""), Flag("offset", .text("Y"), help: ""),
            Flag("move", .text("ID=X"), count: .repeated, help: ""),
            Flag("look", .choice("LOOK", ["light", "xDark"]), count: .list, help: ""),
        ],
        run: { _, _ in .done })

    /// The request for `line` in a form that a table can hold.
    private func outcome(_ line: String) -> String {
        do {
            switch try Request(line.split(separator: " ").map(String.init), commands: [Self.command]) {
            case .overview(let isMistake): return isMistake ? "nothing" : "overview"
            case .help(let command): return "help \(command.name)"
            case .version: return "version"
            case .run(_, let arguments):
                _ = try arguments.jobs()
                let flags: [String] = arguments.values.map { "\($0):\($1.joined(separator: "|"))" }
                return (arguments.operands + flags.sorted()).joined(separator: " ")
            }
        } catch {
            return "\(error)"
        }
    }

    @Test(arguments: [
        ("", "nothing"), ("--help", "overview"), ("help draw", "help draw"), ("draw --nonsense -h", "help draw"),
        ("--version", "version"), ("draw a -o b --full", "a full: output:b"), ("draw --output=b=c a", "a output:b=c"),
        ("draw a --offset -40", "a offset:-40"), ("draw a --offset -.5", "a offset:-.5"), ("draw a -o -", "a output:-"),
        ("draw -- --help", "--help"), ("draw a --move x=1 --move=y=2,3", "a move:x=1|y=2,3"),
        ("draw a --look LIGHT,xdark --look light", "a look:light|xDark|light"),
    ])
    func reads(line: String, expected: String) {
        #expect(outcome(line) == expected)
    }

    @Test(arguments: [
        ("darw a", "did you mean 'draw'?"), ("a.yaml", "layoutshot render a.yaml"), ("--verison", "'--version'?"),
        ("draw a --ofset 3", "did you mean '--offset'?"), ("draw a -full", "did you mean '--full'?"),
        ("draw a --look ligth", "did you mean 'light'?"), ("draw a --look light,", "empty entry"),
        ("draw a --offset", "--offset needs a value"), ("draw a --offset --full", "--offset needs a value"),
        ("draw a --offset=", "--offset needs a value"), ("draw a --full=no", "--full takes no value"),
        ("draw a -o b -o c", "--output is given twice"), ("draw", "needs SCENE"), ("draw a b", "unexpected 'b'"),
        ("draw a -j 0", "from 1 to 256"), ("draw a -j 99999999999999999999", "from 1 to 256"),
        ("draw a --x --full=1", "--x\n  hint: see 'layoutshot draw --help'\nerror: --full takes"),
    ])
    func explains(line: String, expected: String) {
        let message: String = outcome(line)
        #expect(message.hasPrefix("error: ") && message.contains(expected), "\(message)")
    }
}
