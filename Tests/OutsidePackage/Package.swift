// swift-tools-version:6.2

import PackageDescription

// A user's package. .ci/checks/outside-package builds and tests a copy of it.
let package = Package(
    name: "App",
    platforms: [.macOS(.v15)],
    dependencies: [.package(url: Context.environment["LAYOUTSHOT_URL", default: ""], from: "1.0.0")],
    targets: [
        .testTarget(name: "AppTests", dependencies: [.product(name: "LayoutshotTesting", package: "Layoutshot")])
    ]
)
