/// The folders of an app's project that hold no code of the app itself.
package enum ProjectFolders {
    /// The most files and folders that are looked at.
    package static let entryLimit: Int = 100_000

    package static func holdsTests(_ name: String) -> Bool { name.hasSuffix("Tests") || name == "tests" }

    /// Dependencies and build products.
    package static func holdsOthersCode(_ name: String) -> Bool {
        name.hasSuffix("framework") || ["Pods", "Carthage", "DerivedData", "node_modules", "fastlane"].contains(name)
    }
}
