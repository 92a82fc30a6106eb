import Foundation
import Layoutshot
import LayoutshotRewriter

/// A module of a Swift package that was written for UIKit. It becomes a target of the generated package, since only
/// there can its files be rewritten and its `import UIKit` be given a meaning.
struct PackageModule {
    /// What `swift package dump-package` prints.
    private struct Manifest: Decodable {
        struct Target: Decodable {
            let name: String
            let type: String
            let path: String?
            let exclude: [String]?
            let sources: [String]?
        }

        let targets: [Target]
    }

    /// The line of the generated manifest after which modules are listed.
    static let listOpening: String = "let packageModules: [(name: String, imports: [String])] = [\n"

    let name: String
    let sources: [SourceFile]
    let resources: [(path: String, name: String)]

    var target: String { "Sources/\(name)" }
    var imports: Set<String> { Set(sources.flatMap(\.imports)) }

    /// SwiftPM wants one file that is no link in each target.
    var standIns: (name: String, text: String) {
        (
            "\(target)/StandIns.swift",
            "// Declare here, as `public` if the app needs it too, whatever this module's files lack.\n"
        )
    }

    /// - Parameter modules: The names of all that the package has.
    func manifestEntry(among modules: Set<String>) -> String {
        "    (\(literal(name)), \(imports.intersection(modules).subtracting([name]).sorted())),\n"
    }

    /// The modules of these packages that the app imports, and those that they import. All, if it imports none.
    static func modules(inPackages folders: [String], importedBy app: Set<String>) throws -> [PackageModule] {
        var names: Set<String> = []
        let all: [PackageModule] = try folders.flatMap(modules).filter { names.insert($0.name).inserted }
        var wanted: Set<String> = names.isDisjoint(with: app) ? names : app
        for _ in all { wanted.formUnion(all.filter { wanted.contains($0.name) }.flatMap(\.imports)) }
        let chosen: [PackageModule] = all.filter { wanted.contains($0.name) }
        if let clash = chosen.first(where: {
            ["AppLayouts", "preview"].contains($0.name) || $0.name.hasPrefix("Layoutshot")
        }) {
            throw LayoutshotError(
                .uikitSource, "the module \(clash.name) has a name that the package needs for itself",
                hint: "link its sources as the app's own")
        }
        return chosen
    }

    private static func modules(inPackage folder: String) throws -> [PackageModule] {
        let modules: [PackageModule] = try manifest(in: folder).targets.filter { $0.type == "regular" }.compactMap {
            target in
            let places: [String] =
                target.path.map { [$0] } ?? ["Sources", "Source", "src", "srcs"].map { "\($0)/\(target.name)" } + [
                    "Sources"
                ]
            guard let root = places.map({ FilePaths.join(folder, $0) }).first(where: { FileStatus($0) != nil }) else {
                return nil
            }
            func isListed(_ path: String, in list: [String]?) -> Bool? {
                let around = Set<String>(FilePaths.ancestors(of: path))
                return list?.contains { around.contains(FilePaths.resolve(FilePaths.join(root, $0))) }
            }
            var files = AppFiles()
            try files.add(paths: [root])
            let sources: [SourceFile] = files.sources.filter {
                isListed($0.path, in: target.exclude) != true && isListed($0.path, in: target.sources) != false
            }
            return sources.isEmpty
                ? nil
                : PackageModule(
                    // As SwiftPM makes a module's name from its target's.
                    name: String(target.name.map { $0.isLetter || $0.isNumber ? $0 : "_" }), sources: sources,
                    resources: files.resources.filter {
                        isListed($0.path, in: target.exclude) != true && $0.name != "Info.plist"
                    })
        }
        guard !modules.isEmpty else {
            throw LayoutshotError(
                .uikitSource, "the package in '\(folder)' has no library with Swift sources",
                hint: "declare what your files use of it in StandIns.swift")
        }
        return modules
    }

    /// Asks SwiftPM, which runs the manifest but fetches nothing.
    private static func manifest(in folder: String) throws -> Manifest {
        guard !UIKitPackage.isURL(folder), FileStatus(FilePaths.join(folder, "Package.swift"))?.kind == .file else {
            throw LayoutshotError(
                .uikitSource, "there is no Package.swift in '\(folder)'",
                hint:
                    "name a checkout of the package, since nothing is downloaded; Xcode keeps them in SourcePackages/checkouts"
            )
        }
        let scratch: String = NSTemporaryDirectory() + "/layoutshot-\(UUID().uuidString)"
        defer { try? FileManager.default.removeItem(atPath: scratch) }
        let output = Pipe()
        let arguments: [String] = [
            "swift", "package", "--package-path", FilePaths.resolve(folder), "--scratch-path", scratch, "dump-package",
        ]
        let child: ChildProcess = try LayoutshotError.wrapping {
            try ChildProcess("/usr/bin/env", arguments) { $0.standardOutput = output }
        }
        let data: Data = output.fileHandleForReading.readDataToEndOfFile()
        child.wait()
        guard let manifest = try? JSONDecoder().decode(Manifest.self, from: data) else {
            throw LayoutshotError(
                .uikitSource, "Swift could not read the package in '\(folder)'",
                hint: "run 'swift package dump-package' there to see why; or link its sources as the app's own")
        }
        return manifest
    }
}
