extension UIKitPackage {
    /// Every file but the links, by its path in a package that will stand at `root`.
    func sources(in root: String) -> [(name: String, text: String)] {
        [
            ("Package.swift", manifest(in: root)), (".gitignore", ".build/\n.layoutshot/\nPreviews/\n"),
            (Self.target + "/Scenes.swift", scenes), (Self.target + "/StandIns.swift", Self.standIns),
            ("Sources/preview/main.swift", Self.preview), ("Tests/AppLayoutsTests/LayoutTests.swift", Self.test),
        ]
    }

    private func manifest(in root: String) -> String {
        let isRemote: Bool = Self.isURL(library)
        let last: String = FilePaths.name(of: library.hasSuffix("/") ? String(library.dropLast()) : library)
        let name: String =
            isRemote ? String(reflecting: last.hasSuffix(".git") ? String(last.dropLast(4)) : last) : "\"Layoutshot\""
        let dependency: String =
            isRemote
            ? "url: \(String(reflecting: library)), branch: \"main\""
            : "name: \(name), path: \(String(reflecting: Self.path(to: library, from: root)))"
        return """
            // swift-tools-version:6.2

            import PackageDescription

            func library(_ name: String) -> Target.Dependency { .product(name: name, package: \(name)) }

            // `import UIKit` means LayoutshotUIKit in this one target, and nowhere else.
            let aliases: [String] = ["UIKit", "CoreGraphics", "QuartzCore"].flatMap { ["-module-alias", "\\($0)=Layoutshot\\($0)"] }
            // In an app, a file can use UIKit without importing it.
            let implicitImport: [String] = ["-Xfrontend", "-import-module", "-Xfrontend", "UIKit"]

            let package: Package = Package(
                name: "LayoutPreviews",
                dependencies: [.package(\(dependency))],
                targets: [
                    .target(
                        name: "AppLayouts", dependencies: [library("Layoutshot"), library("LayoutshotUIKit")],
                        swiftSettings: [.swiftLanguageMode(.v5), .unsafeFlags(aliases + implicitImport)]),
                    .executableTarget(name: "preview", dependencies: ["AppLayouts"]),
                    .testTarget(name: "AppLayoutsTests", dependencies: ["AppLayouts", library("LayoutshotTesting")]),
                ]
            )

            """
    }

    private var scenes: String {
        let sections: String = itemCounts.map { ".init(items: \($0))" }.joined(separator: ", ")
        let missing: String = "throw LayoutshotError(\"no-layout\", \"name your layout in Scenes.swift\")"
        let names: [String] =
            layouts.isEmpty
            ? ["layout"] : Self.distinct(layouts.map { FilePaths.safeName(String($0.prefix(while: Self.isInName))) })
        let entries: [String] = zip(names, layouts.isEmpty ? [missing] : layouts).map { name, layout in
            """
                    \(String(reflecting: name)): .init(
                        layout: .uikit { (view: UICollectionView) in
                            \(layout)
                        },
                        sections: [\(sections)]),
            """
        }
        return """
            import Layoutshot
            import UIKit

            /// What `swift run preview` draws and `swift test` checks, by name.
            ///
            /// `view` is the collection view, for a delegate or insets: `view.delegate = view.keep(MyDelegate())`.
            /// The app's own cells are not run: a section's `cell:` takes a template, such as `.text("{title}")`.
            /// Where the app has a type of the same name as Layoutshot's, write `Layoutshot.Section` or `.init`.
            public func layoutshotScenes() -> [String: Layoutshot.Scene] {
                [
            \(entries.joined(separator: "\n"))
                ]
            }

            """
    }

    private static let standIns: String = """
        import UIKit

        // Declare here whatever the linked files need from the rest of the app: a constant, an enum, a delegate, or an
        // empty class for a view. The compiler's "cannot find … in scope" errors are the list. For example:
        //
        //     enum Theme { static let margin: CGFloat = 16 }
        //     final class CardBackground: UICollectionReusableView {}
        //
        // Better still, where a file needs nothing else, link it into App/ with `ln -s`.

        """

    private static let preview: String = #"""
        // swift run preview [FORMAT [DEVICE [OFFSET]]] writes Previews/NAME.FORMAT for each scene.
        // FORMAT is png, pdf or svg; json for the frames; or gif, apng, mp4 or webm for a scrolling tour.
        import AppLayouts
        import Foundation
        import Layoutshot

        let words: [String] = Array(CommandLine.arguments.dropFirst())
        let format: String = words.first ?? "png"

        @MainActor
        func write(_ original: Scene, to path: String) throws -> [Diagnostic] {
            var scene: Scene = original
            if words.count > 1 { scene.device = try Device(named: words[1]) }
            if words.count > 2 { scene.offset = try Offset(parsing: words[2]) }
            switch format {
            case "gif", "apng", "mp4", "webm":
                return try scene.animate(to: path).warnings
            case "json":
                let frames: Frames = try scene.frames()
                try FileManager.default.createDirectory(atPath: "Previews", withIntermediateDirectories: true)
                try frames.json.write(toFile: path, atomically: true, encoding: .utf8)
                return frames.warnings
            default:
                return try scene.render(to: path).warnings
            }
        }

        func report(_ problem: Any, in name: String) {
            FileHandle.standardError.write(Data("\(name): \(problem)\n".utf8))
        }

        var status: Int32 = 0
        for (name, scene) in layoutshotScenes().sorted(by: { $0.key < $1.key }) {
            do {
                let path: String = "Previews/\(name).\(format)"
                for warning in try write(scene, to: path) { report(warning, in: name) }
                print("Wrote \(FileManager.default.currentDirectoryPath)/\(path)")
            } catch {
                report(error, in: name)
                status = 2
            }
        }
        exit(status)

        """#

    private static let test: String = """
        import AppLayouts
        import Layoutshot
        import LayoutshotTesting
        import Testing

        /// The first run records the references and fails. Look at them, and commit them.
        @MainActor
        @Test(arguments: layoutshotScenes().keys.sorted())
        func layout(name: String) throws {
            let scene: Scene = try #require(layoutshotScenes()[name])
            assertSnapshots(of: scene, named: name, devices: [.iPhone16, .iPadAir])
        }

        """
}
