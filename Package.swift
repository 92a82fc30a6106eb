// swift-tools-version:6.2

import PackageDescription

/// Users run snapshot tests in debug builds, where pixel loops are 15 to 30 times slower.
let alwaysOptimised: [SwiftSetting] = [.unsafeFlags(["-O"])]

#if os(macOS)
    // Homebrew's headers are found only through pkg-config.
    let drawingLibraries: String = "cairo pangocairo pangoft2 harfbuzz fontconfig"
    let codecLibraries: String? = "libdeflate libisal spng libturbojpeg lcms2 libwebp libwebpmux"
    // Our CoreGraphics would import itself through the real one.
    let aliasedModules: [String] = ["UIKit", "QuartzCore"]
#else
    // Pango's flags include -pthread, which SwiftPM warns about in every build.
    let drawingLibraries: String = "cairo"
    let codecLibraries: String? = nil
    let aliasedModules: [String] = ["UIKit", "CoreGraphics", "QuartzCore"]
#endif

/// How an app's own files are built. `layoutshot init --uikit` writes the same settings.
let asInAnApp: [SwiftSetting] = [
    .swiftLanguageMode(.v5),
    .unsafeFlags(aliasedModules.flatMap { ["-module-alias", "\($0)=Layoutshot\($0)"] }),
]

/// A test target that mirrors `target`. Its tests read the files in `data` from the checkout.
func tests(of target: String, using others: [Target.Dependency] = [], data: [String] = []) -> Target {
    .testTarget(name: "\(target)Tests", dependencies: [.target(name: target)] + others, exclude: data)
}

let package = Package(
    name: "Layoutshot",
    platforms: [.macOS(.v15)],
    products: [
        .executable(name: "layoutshot", targets: ["LayoutshotCLI"]),
        .library(name: "Layoutshot", targets: ["Layoutshot"]),
        .library(name: "LayoutshotTesting", targets: ["LayoutshotTesting"]),
        .library(
            name: "LayoutshotUIKit",
            targets: ["LayoutshotUIKit", "LayoutshotCoreGraphics", "LayoutshotQuartzCore", "LayoutshotAppKit"]),
        .library(name: "LayoutshotPreview", targets: ["LayoutshotPreview"]),
        .plugin(name: "LayoutshotPlugin", targets: ["LayoutshotPlugin"]),
    ],
    targets: [
        .systemLibrary(
            name: "CCairo", pkgConfig: drawingLibraries,
            providers: [.apt(["libcairo2-dev", "libpango1.0-dev"]), .brew(["cairo", "pango"])]),
        .systemLibrary(
            name: "CCodecs", pkgConfig: codecLibraries,
            providers: [.brew(["libdeflate", "isa-l", "libspng", "jpeg-turbo", "little-cms2", "webp"])]),
        .systemLibrary(name: "CYAML", pkgConfig: "yaml-0.1", providers: [.apt(["libyaml-dev"]), .brew(["libyaml"])]),

        .target(name: "LayoutshotLayout"),
        .target(name: "LayoutshotDisplay"),
        .target(name: "LayoutshotAutoLayout", swiftSettings: alwaysOptimised),
        .target(name: "LayoutshotCells", dependencies: ["LayoutshotLayout", "LayoutshotDisplay"]),
        .target(name: "LayoutshotScene", dependencies: ["LayoutshotLayout", "LayoutshotDisplay", "LayoutshotCells"]),
        .target(name: "LayoutshotMotion", dependencies: ["LayoutshotLayout", "LayoutshotDisplay", "LayoutshotScene"]),
        .target(name: "LayoutshotLint", dependencies: ["LayoutshotLayout", "LayoutshotDisplay", "LayoutshotScene"]),
        .target(name: "LayoutshotSceneFile", dependencies: ["LayoutshotScene", "LayoutshotMotion", "CYAML"]),
        .target(name: "LayoutshotPixels", dependencies: ["CCodecs"], swiftSettings: alwaysOptimised),
        .target(name: "LayoutshotCairo", dependencies: ["LayoutshotDisplay", "LayoutshotPixels", "CCairo"]),
        .target(name: "LayoutshotSnapshots", dependencies: ["LayoutshotLayout", "LayoutshotPixels"]),
        .target(
            name: "Layoutshot",
            dependencies: ["LayoutshotSceneFile", "LayoutshotCairo", "LayoutshotLint", "LayoutshotSnapshots"]),
        .target(name: "LayoutshotTesting", dependencies: ["Layoutshot"]),
        .target(
            name: "LayoutshotUIKit", dependencies: ["LayoutshotScene", "LayoutshotMotion", "LayoutshotAutoLayout"]),
        .target(name: "LayoutshotCoreGraphics", dependencies: ["LayoutshotUIKit"]),
        .target(name: "LayoutshotQuartzCore", dependencies: ["LayoutshotUIKit"]),
        .target(name: "LayoutshotAppKit", dependencies: ["LayoutshotUIKit"]),
        .target(name: "LayoutshotRewriter"),
        .executableTarget(name: "LayoutshotRewriteTool", dependencies: ["LayoutshotRewriter"]),
        .plugin(name: "LayoutshotPlugin", capability: .buildTool(), dependencies: ["LayoutshotRewriteTool"]),
        .target(name: "LayoutshotPreview", dependencies: ["Layoutshot"]),
        .executableTarget(name: "LayoutshotCLI", dependencies: ["Layoutshot", "LayoutshotRewriter"]),

        .target(name: "TestSupport", path: "Tests/TestSupport"),
        .executableTarget(
            name: "Benchmarks",
            dependencies: ["Layoutshot", "LayoutshotUIKit", "LayoutshotCoreGraphics", "TestSupport"],
            path: "Tests/Benchmarks/Sources"),
        .executableTarget(
            name: "CheckViews", dependencies: ["Layoutshot", "LayoutshotUIKit"], path: "Tests/CheckViews"),
        .target(
            name: "SampleApp", dependencies: ["LayoutshotUIKit", "LayoutshotCoreGraphics", "LayoutshotQuartzCore"],
            path: "Tests/SampleApp", swiftSettings: asInAnApp),
        .target(
            name: "Trails", dependencies: ["Layoutshot", "LayoutshotUIKit", "LayoutshotCoreGraphics"],
            path: "Tests/Trails",
            exclude: ["App", "Resources"], swiftSettings: asInAnApp, plugins: ["LayoutshotPlugin"]),
        tests(of: "Trails", using: ["TestSupport", "LayoutshotTesting"]),
        tests(of: "LayoutshotLayout", using: ["TestSupport"]),
        tests(of: "LayoutshotAutoLayout", using: ["TestSupport"]),
        tests(of: "LayoutshotScene", using: ["TestSupport"]),
        tests(of: "LayoutshotMotion", using: ["TestSupport"]),
        tests(of: "LayoutshotLint", using: ["TestSupport", "Layoutshot"]),
        tests(of: "LayoutshotSceneFile", using: ["TestSupport"]),
        tests(of: "LayoutshotPixels", using: ["TestSupport"]),
        tests(of: "LayoutshotCairo", using: ["TestSupport"]),
        tests(of: "LayoutshotSnapshots", using: ["TestSupport"]),
        tests(
            of: "Layoutshot", using: ["TestSupport"], data: ["Frames", "Traces", "README.md"].map { "Recorded/\($0)" }),
        tests(of: "LayoutshotTesting", using: ["TestSupport"]),
        tests(of: "LayoutshotUIKit", using: ["TestSupport", "Layoutshot", "SampleApp"]),
        tests(of: "LayoutshotRewriter", using: ["TestSupport"]),
        tests(of: "LayoutshotPreview", using: ["TestSupport"]),
        .testTarget(
            name: "LayoutshotPluginTests",
            dependencies: [
                "Layoutshot", "LayoutshotUIKit", "LayoutshotCoreGraphics", "LayoutshotQuartzCore", "LayoutshotAppKit",
                "TestSupport",
            ],
            exclude: ["App"], swiftSettings: asInAnApp, plugins: ["LayoutshotPlugin"]),
        tests(of: "LayoutshotCLI", using: ["TestSupport"]),
    ]
)

// A user's first preview builds all of the library in debug, and each later one links it. Its debug information, an
// index of the system's modules and many small compiler jobs would slow both.
if Context.environment["LAYOUTSHOT_DEBUG_INFO"] == nil {
    let flags: [String] = ["-Xfrontend", "-gnone", "-index-ignore-system-modules", "-driver-batch-size-limit", "400"]
    for target in package.targets
    where target.name.hasPrefix("Layoutshot") && [.regular, .executable].contains(target.type) {
        target.swiftSettings = (target.swiftSettings ?? []) + [.unsafeFlags(flags, .when(configuration: .debug))]
    }
}
