import Layoutshot

/// `init --uikit FILE…`, whose flags, help and examples are part of `init`'s.
enum UIKitInitCommand {
    static let uikit: Flag = .init("uikit", help: "Write a package that renders the UIKit layouts in FILE…")
    /// Flags that are refused without `--uikit`.
    static let flags: [Flag] = [layout, items, output, library]
    static let details: String =
        "With --uikit, FILE… are an app's Swift files. The package links to them where they are, and has a snapshot "
        + "test and a preview command. Without --layout, it shows the layouts that the files are seen to hold."
    static let examples: [String] = [
        "layoutshot init --uikit App/FeedLayout.swift --layout 'FeedLayout(columns: 2)' --items 6,30"
    ]

    private static let layout: Flag = .init(
        "layout", .text("CODE"), count: .repeated, help: "Swift code that makes a layout")
    private static let items: Flag = .init("items", .text("N"), count: .list, help: "The items in each section (30)")
    private static let output: Flag = .init(
        "output", letter: "o", .folder("DIR"), help: "Where the package goes (\(UIKitPackage.defaultFolder))")
    private static let library: Flag = .init(
        "library", .folder("SOURCE"), help: "Layoutshot's folder or git URL (where this command was built)")

    static func run(_ arguments: Arguments, _ console: Console) throws -> ExitCode {
        guard !arguments.operands.isEmpty else {
            throw LayoutshotError(usage: "--uikit needs the files that hold your layouts", hint: examples[0])
        }
        let package = try UIKitPackage(
            paths: arguments.operands, layouts: arguments.list(layout), itemCounts: itemCounts(in: arguments),
            folder: arguments.text(output) ?? UIKitPackage.defaultFolder, library: arguments.text(library))
        try package.write()
        console.report(package.warnings)
        let found: String = package.layouts.isEmpty ? "" : " for " + package.layouts.joined(separator: ", ")
        console.status("Wrote \(package.folder)\(found)")
        if package.layouts.isEmpty { console.status("Name your layout in \(package.scenesPath)") }
        console.status("Next: cd \(Shell.quote(package.folder)) && swift run preview")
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
