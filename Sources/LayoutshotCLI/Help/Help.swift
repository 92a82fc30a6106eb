/// The help pages, made from the table of commands.
enum Help {
    private static let pageWidth: Int = 100

    static func overview(of commands: [Subcommand]) -> String {
        """
        Layoutshot lays out collection views as UIKit does and draws them at any scroll offset.

        usage: layoutshot COMMAND [FLAGS]

        commands:
        \(Table.format(commands.map { [$0.name, $0.summary] }, indent: "  "))

        To begin: layoutshot init && layoutshot render scene.yaml -o scene.png
        'layoutshot COMMAND --help' explains a command, and 'layoutshot --version' prints the version.
        Exit codes: 0 done, 1 differences or findings, 2 bad usage or input, 3 the environment failed.
        """
    }

    static func usage(of command: Subcommand) -> String {
        let words: [String?] = [
            "layoutshot", command.name, command.operands?.usage, command.flags.isEmpty ? nil : "[FLAGS]",
        ]
        return words.compactMap { $0 }.joined(separator: " ")
    }

    static func page(for command: Subcommand) -> String {
        var parts: [String] = [command.summary + ".", "usage: " + usage(of: command)]
        if !command.flags.isEmpty { parts.append("flags:\n" + describe(command.flags)) }
        if !command.details.isEmpty {
            let lines: [Substring] = command.details.split(separator: "\n", omittingEmptySubsequences: false)
            parts.append(lines.flatMap { wrap(String($0), to: pageWidth) }.joined(separator: "\n"))
        }
        if !command.examples.isEmpty { parts.append((["examples:"] + command.examples).joined(separator: "\n  ")) }
        return parts.joined(separator: "\n\n")
    }

    private static func describe(_ flags: [Flag]) -> String {
        let room: Int = pageWidth - 4 - (flags.map { synopsis(of: $0).count }.max() ?? 0)
        let rows: [[String]] = flags.flatMap { flag in
            wrap(explanation(of: flag), to: room).enumerated().map { [$0 == 0 ? synopsis(of: flag) : "", $1] }
        }
        return Table.format(rows, indent: "  ")
    }

    private static func synopsis(of flag: Flag) -> String {
        let value: String = flag.value.map { " " + $0.placeholder + (flag.count == .list ? ",…" : "") } ?? ""
        return (flag.letter.map { "-\($0), " } ?? "    ") + flag.spelling + value
    }

    private static func explanation(of flag: Flag) -> String {
        var text: String = flag.help
        if case .choice(_, let choices) = flag.value { text += ": " + choices.joined(separator: ", ") }
        return flag.count == .repeated ? text + " (repeatable)" : text
    }

    private static func wrap(_ text: String, to width: Int) -> [String] {
        guard text.count > width else { return [text] }
        var lines: [String] = []
        for word in text.split(separator: " ") {
            if let last = lines.last, last.count + 1 + word.count <= width {
                lines[lines.count - 1] += " " + word
            } else {
                lines.append(String(word))
            }
        }
        return lines
    }
}
