import Foundation
import Layoutshot

/// The symbolic links from a package to an app's files.
struct PackageLinks {
    /// Each file, with the path of its link in the package.
    private(set) var entries: [(path: String, name: String)] = []

    /// - Parameter taken: The names of the files that the target's `App` folder has already.
    mutating func add(sources paths: [String], to target: String, taken: [String] = []) {
        let names: ArraySlice<String> = UIKitPackage.distinct((taken + paths).map(FilePaths.stem)).dropFirst(
            taken.count)
        entries += zip(paths, names).map { ($0, "\(target)/App/\($1).swift") }
    }

    /// The app has one bundle, which holds its packages' resources too. Of two with one name, the first is kept.
    mutating func add(resources: some Sequence<(path: String, name: String)>) {
        var names = Set<String>(entries.map(\.name))
        entries += resources.map { ($0.path, "\(UIKitPackage.target)/Resources/\($0.name)") }
            .filter { names.insert($0.1).inserted }
    }

    mutating func add(_ modules: [PackageModule]) {
        for module in modules {
            add(sources: module.sources.map(\.path), to: module.target)
            add(resources: module.resources)
        }
    }

    /// Makes them in `folder`, as they must be once that stands at `root`. Nothing is replaced.
    ///
    /// - Returns: The files whose links were not made, since something else has their place.
    @discardableResult
    func write(in folder: String, standingAt root: String) throws -> [String] {
        try LayoutshotError.wrapping {
            try entries.filter { path, name in
                let link: String = "\(folder)/\(name)"
                guard (try? FileManager.default.attributesOfItem(atPath: link)) == nil else {
                    return FilePaths.resolve(link) != FilePaths.resolve(path)
                }
                let parent: String = FilePaths.folder(of: name)
                try FileManager.default.createDirectory(
                    atPath: "\(folder)/\(parent)", withIntermediateDirectories: true)
                try FileManager.default.createSymbolicLink(
                    atPath: link, withDestinationPath: UIKitPackage.path(to: path, from: "\(root)/\(parent)"))
                return false
            }.map(\.path)
        }
    }
}
