import Layoutshot

enum DoctorCommand {
    static let command: Subcommand = .init(
        name: "doctor", summary: "Show the libraries and fonts in use, and what is missing",
        details: "It exits with 3 when no picture can be drawn. Other fonts and ffmpeg are needed only by some scenes.",
        run: run)

    private static func run(_ arguments: Arguments, _ console: Console) throws -> ExitCode {
        let installation = try Installation()
        let groups: [(title: String, parts: [Installation.Part])] = [
            ("Libraries", installation.libraries), ("Fonts", installation.fonts), ("Programs", installation.programs),
        ]
        try console.print("layoutshot \(Release.version)")
        for (title, parts) in groups {
            let rows: [[String]] = parts.map { [$0.name, describe($0, on: console.output)] }
            try console.print("\n" + console.output.paint(title, .bold) + "\n" + Table.format(rows, indent: "  "))
        }
        let pins: String =
            installation.pinnedFolder.map {
                "Fonts are pinned in \(Terminal.harmless($0)). A scene that needs a family that is not there warns."
            }
            ?? "No fonts are pinned here. 'layoutshot pin' lets other machines share this project's references."
        try console.print("\n" + pins)
        try StarterScene.tryDrawing()
        try console.print("\n" + console.output.paint("A trial scene was drawn as PNG, PDF and SVG.", .green))
        return .done
    }

    private static func describe(_ part: Installation.Part, on terminal: Terminal) -> String {
        part.found.map(Terminal.harmless)
            ?? terminal.paint("missing", part.isRequired ? .red : .yellow)
            + (part.package.map { ": apt-get install \($0)" } ?? "")
    }
}
