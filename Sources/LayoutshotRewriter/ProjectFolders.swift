/// The folders of an app's project that hold no code of the app itself, and those that its bundle keeps.
package enum ProjectFolders {
    /// The most files and folders that are looked at.
    package static let entryLimit: Int = 100_000

    /// The endings of files with translations.
    package static let stringTableKinds: Set<String> = ["strings", "stringsdict", "xcstrings"]

    /// A file's name, after that of its language's folder if it is in one.
    package static func nameInBundle(of path: String) -> String {
        let parts: [Substring] = path.split(separator: "/")
        return parts.suffix(parts.dropLast().last?.hasSuffix(".lproj") == true ? 2 : 1).joined(separator: "/")
    }

    package static func holdsTests(_ name: String) -> Bool { name.hasSuffix("Tests") || name == "tests" }

    /// Dependencies and build products.
    package static func holdsOthersCode(_ name: String) -> Bool {
        name.hasSuffix("framework") || ["Pods", "Carthage", "DerivedData", "node_modules", "fastlane"].contains(name)
    }
}
