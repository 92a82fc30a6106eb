import Layoutshot

/// `init --uikit FILE|FOLDER…`, whose flags, help and examples are part of `init`'s.
enum UIKitInitCommand {
    static let uikit: Flag = .init("uikit", help: "Write a package that renders the screens and layouts in FILE…")
    /// Flags that are refused without `--uikit`.
    static let flags: [Flag] = [screen, layout, items, needed, dependency, isolation, output, library]
    static let details: String =
        "With --uikit, FILE… are an app's files or folders. The package links to their sources and resources where they "
        + "are, and has a snapshot test and a preview command. Without --screen or --layout, it shows every layout, and "
        + "every controller with a collection view, that takes no arguments."
    static let examples: [String] = [
        "layoutshot init --uikit App --screen 'FeedViewController(model: .sample)'",
        "layoutshot init --uikit App/FeedLayout.swift --layout 'FeedLayout(columns: 2)' --items 6,30",
    ]

    private static let screen: Flag = .init(
        "screen", .text("CODE"), count: .repeated, help: "Swift code that makes a view controller")
    static let needed: Flag = .init("needed", help: "Also link the files of the project that FILE… need")
    static let dependency: Flag = .init(
        "dependency", .folder("DIR"), count: .repeated, help: "A checkout of a Swift package that was written for UIKit"
    )
    private static let isolation: Flag = .init(
        "isolation", .cases("KIND", of: DefaultIsolation.self),
        help: "The app's default actor isolation (its project's)")
    private static let layout: Flag = .init(
        "layout", .text("CODE"), count: .repeated, help: "Swift code that makes a layout")
    private static let items: Flag = .init(
        "items", .text("N"), count: .list, help: "The items in each section of a layout (30)")
    private static let output: Flag = .init(
        "output", letter: "o", .folder("DIR"), help: "Where the package goes (\(UIKitPackage.defaultFolder))")
    private static let library: Flag = .init(
        "library", .folder("SOURCE"), help: "Layoutshot's folder or git URL (where this command was built)")

    static func run(_ arguments: Arguments, _ console: Console) throws -> ExitCode {
        guard !arguments.operands.isEmpty else {
            throw LayoutshotError(usage: "--uikit needs the files or folders that hold your screens", hint: examples[0])
        }
        for flag in [screen, layout] where arguments.list(flag).contains(where: { $0.allSatisfy(\.isWhitespace) }) {
            throw LayoutshotError(usage: "\(flag.spelling) needs Swift code", hint: examples[0])
        }
        let options = UIKitPackage.Options(
            layouts: arguments.list(layout), screens: arguments.list(screen), itemCounts: try itemCounts(in: arguments),
            folder: arguments.text(output) ?? UIKitPackage.defaultFolder, library: arguments.text(library),
            isolation: arguments.choice(isolation), linksNeeded: arguments.has(needed),
            dependencies: arguments.list(dependency))
        let package = try UIKitPackage(paths: arguments.operands, options: options)
        try package.write()
        console.report(package.app.warnings(in: package.folder))
        if package.layouts.isEmpty { console.report(arguments.warnings(unused: items, "without a layout")) }
        for line in package.summary { console.status(line) }
        return .done
    }

    private static func itemCounts(in arguments: Arguments) throws -> [Int] {
        guard arguments.has(items) else { return [30] }
        return try arguments.list(items).map { text in
            guard let count = Int(text), (0...LayoutLimits.items).contains(count) else {
                throw LayoutshotError(
                    usage: "'\(text)' is not a number of items", hint: "write one count a section, as in --items 6,30")
            }
            return count
        }
    }
}
