// swift-tools-version:6.2

import PackageDescription

// A user's package. .ci/checks/outside-package builds and tests a copy of it.
let layoutshotURL: String = Context.environment["LAYOUTSHOT_URL", default: ""]
let package = Package(
    name: "App",
    platforms: [.macOS(.v15)],
    dependencies: [.package(url: layoutshotURL, branch: "main")],
    targets: [
        .testTarget(name: "AppTests", dependencies: [.product(name: "LayoutshotTesting", package: "Layoutshot")])
    ]
)
