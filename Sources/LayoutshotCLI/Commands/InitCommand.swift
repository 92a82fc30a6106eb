import Layoutshot

enum InitCommand {
    static let command: Subcommand = .init(
        name: "init", summary: "Write a starter scene, or a package for your UIKit layouts",
        operands: Subcommand.Operands(.file("FILE"), count: 0 ... .max),
        flags: [UIKitInitCommand.uikit] + UIKitInitCommand.flags + [.quiet],
        details: [
            "The scene is FILE, or scene.yaml, with a JSON Schema beside it for completion in editors. "
                + "Nothing is ever overwritten.", UIKitInitCommand.details,
        ].joined(separator: "\n\n"),
        examples: ["layoutshot init", "layoutshot init Fixtures/home.yaml"] + UIKitInitCommand.examples, run: run)

    private static func run(_ arguments: Arguments, _ console: Console) throws -> ExitCode {
        if arguments.has(UIKitInitCommand.uikit) { return try UIKitInitCommand.run(arguments, console) }
        if let flag = UIKitInitCommand.flags.first(where: arguments.has) {
            throw LayoutshotError(usage: "\(flag.spelling) has no effect without --uikit")
        }
        guard arguments.operands.count <= 1, !arguments.operands.contains(where: { $0.hasSuffix(".swift") }) else {
            throw LayoutshotError(
                usage: "'init' writes one YAML scene", hint: "for layouts in Swift files, add --uikit")
        }
        let operand: String = arguments.operands.first ?? "."
        let isFolder: Bool = FileStatus(operand)?.kind == .folder || operand.hasSuffix("/")
        let path: String = isFolder ? FilePaths.join(operand, "scene.yaml") : operand
        console.status("Wrote " + (try StarterScene.write(to: path)).joined(separator: " and "))
        let words: [String] = [path, FilePaths.stem(of: path) + ".png"].map { word in
            word.allSatisfy { $0.isLetter || $0.isNumber || "./_-".contains($0) } ? word : Shell.quote(word)
        }
        console.status("Next: layoutshot render \(words[0]) -o \(words[1])")
        return .done
    }
}
