import Layoutshot

extension UIKitPackage {
    /// Every file but the links, by its path in a package that will stand at `root`.
    func sources(in root: String) -> [(name: String, text: String)] {
        let record: [(name: String, text: String)] = [project].compactMap(\.self).map {
            ("\(Self.target)/\(AppProject.recordName)", Self.path(to: $0.folder, from: "\(root)/\(Self.target)") + "\n")
        }
        let own: [(name: String, text: String)] = [
            ("Package.swift", manifest(in: root)), (".gitignore", ".build/\n.layoutshot/\nPreviews/\n"),
            (Self.target + "/Scenes.swift", scenes),
            (Self.target + "/StandIns.swift", "import \(framework)\n\n" + Self.standIns),
            // Git keeps no empty folder, and the manifest names this one.
            (Self.target + "/Resources/.keep", ""),
            ("Sources/preview/main.swift", Self.preview), ("Tests/AppLayoutsTests/LayoutTests.swift", test),
        ]
        return own + record + modules.map(\.standIns)
    }

    /// What the package's own files import. Where AppKit's member is optional and UIKit's is not, as `indexPath` is, a file
    /// gets AppKit's only if it does not import UIKit too.
    private var framework: String { app.module.isForMac ? "LayoutshotAppKit" : "UIKit" }

    private func manifest(in root: String) -> String {
        let isRemote: Bool = Self.isURL(library)
        let last: String = FilePaths.name(of: library.hasSuffix("/") ? String(library.dropLast()) : library)
        let name: String =
            isRemote ? String(reflecting: last.hasSuffix(".git") ? String(last.dropLast(4)) : last) : "\"Layoutshot\""
        let dependency: String =
            isRemote
            ? "url: \(String(reflecting: library)), branch: \"main\""
            : "name: \(name), path: \(String(reflecting: Self.path(to: library, from: root)))"
        let isolationSetting: String = isolation == .mainActor ? ", .defaultIsolation(MainActor.self)" : ""
        let swift6: [String] = ["IsolatedDefaultValues", "ImplicitOpenExistentials", "ForwardTrailingClosures"]
        let features: [String] =
            ["BareSlashRegexLiterals", "GlobalActorIsolatedTypesUsability"] + (usesSwift6 ? swift6 : [])
        let entries: String = modules.map { $0.manifestEntry(among: Set(modules.map(\.name))) }.joined()
        return """
            // swift-tools-version:6.2

            import PackageDescription

            func library(_ name: String) -> Target.Dependency { .product(name: name, package: \(name)) }

            // `import UIKit` means LayoutshotUIKit in the targets below, and nowhere else.
            #if os(macOS)
                let modules: [String] = ["UIKit", "QuartzCore"]
            #else
                let modules: [String] = ["UIKit", "CoreGraphics", "QuartzCore"]
            #endif
            let aliases: [String] = modules.flatMap { ["-module-alias", "\\($0)=Layoutshot\\($0)"] }
            // In an app, a file can use \(app.module.isForMac ? "AppKit" : "UIKit") without importing it.
            let implicitImport: [String] = ["-Xfrontend", "-import-module", "-Xfrontend", "\(framework)"]
            // Each module adds its nibs' actions to those of the others.
            let chaining: [String] = ["-Xfrontend", "-enable-dynamic-replacement-chaining"]
            // Swift 5 mode leaves concurrency checks to Xcode. These features let it compile what Xcode does.
            let features: [String] = \(features)
            let language: [SwiftSetting] = [.swiftLanguageMode(.v5)] + features.map { .enableUpcomingFeature($0) }

            // The modules of packages that were written for UIKit. `layoutshot link --dependency FOLDER` adds to them.
            \(PackageModule.listOpening)\(entries)]
            let packageTargets: [Target] = packageModules.map { module in
                .target(
                    name: module.name,
                    dependencies: [library("LayoutshotUIKit")] + module.imports.map { .target(name: $0) },
                    exclude: ["App"], swiftSettings: language + [.unsafeFlags(aliases + implicitImport + chaining)],
                    plugins: [.plugin(name: "LayoutshotPlugin", package: \(name))])
            }

            let package: Package = Package(
                name: "LayoutPreviews",
                platforms: [.macOS(.v15)],
                dependencies: [.package(\(dependency))],
                targets: packageTargets + [
                    .target(
                        name: "AppLayouts",
                        dependencies: [library("Layoutshot"), library("LayoutshotUIKit")] + packageModules.map { .target(name: $0.name) },
                        // The plugin compiles copies of what App links to, and makes Resources the app's bundle.
                        exclude: ["App", "Resources"],
                        swiftSettings: language + [.unsafeFlags(aliases + implicitImport + chaining)\(isolationSetting)],
                        plugins: [.plugin(name: "LayoutshotPlugin", package: \(name))]),
                    .executableTarget(
                        name: "preview", dependencies: ["AppLayouts", library("LayoutshotPreview")],
                        // Every save links again, and the toolchain's lld is the quickest at that.
                        linkerSettings: [.unsafeFlags(["-use-ld=lld"], .when(platforms: [.linux]))]),
                    .testTarget(name: "AppLayoutsTests", dependencies: ["AppLayouts", library("LayoutshotTesting")]),
                ]
            )

            """
    }

    private var scenes: String {
        let sections: String = itemCounts.map { ".init(items: \($0))" }.joined(separator: ", ")
        let missing: String = "throw LayoutshotError(\"no-layout\", \"name your screen or layout in Scenes.swift\")"
        let isEmpty: Bool = screens.isEmpty && layouts.isEmpty
        let values: [String] =
            screens.map { ".init(viewController: { \($0) })" }
            + (isEmpty ? [missing] : layouts).map { layout in
                """
                .init(
                            \(app.module.isForMac ? "device: .mac, " : "")layout: .uikit { (view: UICollectionView) in
                                \(layout)
                            },
                            sections: [\(sections)])
                """
            }
        let names: [String] = (screens + layouts).map { FilePaths.safeName(String($0.prefix(while: Self.isInName))) }
        let entries: [String] = zip(isEmpty ? ["layout"] : Self.distinct(names), values).map {
            "        \(String(reflecting: $0)): \($1),"
        }
        return """
            import Layoutshot
            import \(framework)

            /// What `swift run preview` draws and `swift test` checks, by name.
            ///
            /// - `.init(viewController: { FeedViewController(model: .sample) })` shows a controller, with its own cells.
            /// - `.init(collectionView: { … })` shows a collection view, and `.init(view: { ProductCell() })` one view.
            /// - `.init(layout: .uikit { view in … }, sections: …)` shows a layout alone, with templates for cells.
            ///
            /// Where the app has a type of the same name as Layoutshot's, write `Layoutshot.Section` or `.init`.
            @MainActor
            public func layoutshotScenes() -> [String: Layoutshot.Scene] {
                [
            \(entries.joined(separator: "\n"))
                ]
            }

            """
    }

    private static let standIns: String = """
        // Declare here whatever the linked files need from the rest of the app, or from a module that is not here, such as
        // an image loader. `layoutshot link` names what is missing, and the app's files that have it. For example:
        //
        //     enum Theme { static let margin: CGFloat = 16 }
        //     extension UIImageView { func load(_ url: URL) { image = UIImage(remote: url) } }
        //
        // Better still, where a file needs nothing else, add it with `layoutshot link FILE`. Fixtures go into
        // Resources/, and those for remote images into Resources/Remote/.

        """

    private static let preview: String = """
        // `swift run preview` writes Previews/NAME.png for each scene. `swift run preview --help` says what else it can do.
        import AppLayouts
        import LayoutshotPreview

        Preview.run(layoutshotScenes())

        """

    private var test: String {
        """
        import AppLayouts
        import Layoutshot
        import LayoutshotTesting
        import Testing

        /// The first run records the references and fails. Look at them, and commit them.
        @MainActor
        @Test(arguments: await layoutshotScenes().keys.sorted())
        func layout(name: String) throws {
            let scene: Scene = try #require(layoutshotScenes()[name])
            assertSnapshots(of: scene, named: name, devices: [\(app.module.isForMac ? ".mac, .macWindow(width: 500, height: 640)" : ".iPhone16, .iPadAir")])
        }

        """
    }
}
