import Layoutshot
import LayoutshotRewriter

enum LinkCommand {
    private static let into: Flag = .init(
        "into", .folder("DIR"), help: "The package (the current folder, or \(UIKitPackage.defaultFolder))")

    static let command: Subcommand = .init(
        name: "link", summary: "Add more of an app's files to a package from init --uikit",
        operands: Subcommand.Operands(.file("FILE"), count: 0 ... .max),
        flags: [UIKitInitCommand.needed, UIKitInitCommand.dependency, into, .quiet],
        details: """
            Links the files and folders, then names the types, modules and assets that are still missing, each with the \
            app's file that has it. Without FILE it only names them.
            """,
        examples: [
            "layoutshot link", "layoutshot link App/Theme.swift App/Colors.xcassets", "layoutshot link --needed",
            "layoutshot link --dependency Vendor/MagazineLayout",
        ],
        run: run)

    private static func run(_ arguments: Arguments, _ console: Console) throws -> ExitCode {
        let package = try ExistingPackage(folder: arguments.text(into))
        let (app, added, refused) = try package.link(
            paths: arguments.operands, dependencies: arguments.list(UIKitInitCommand.dependency),
            linksNeeded: arguments.has(UIKitInitCommand.needed))
        let clash = Diagnostic(
            .warning, .uikitSource,
            "the bundle has another file of the same name, so these are not linked: \(refused.shortList)",
            hint: "remove that one from \(FilePaths.join(package.folder, UIKitPackage.target))/Resources first")
        console.report((refused.isEmpty ? [] : [clash]) + app.warnings(in: package.folder))
        console.status(
            added.isEmpty ? "Linked nothing new" : "Linked \(added.map(ProjectFolders.nameInBundle).shortList)")
        if app.needs.isEmpty, app.module.missingModules.isEmpty { console.status("Nothing seems to be missing") }
        return .done
    }
}
