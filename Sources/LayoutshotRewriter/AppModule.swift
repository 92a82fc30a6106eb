/// The files of an app that are compiled together, and what they declare.
package final class AppModule {
    /// The app's own files, which are copied.
    package let files: [SourceFile]
    /// The target's other files, such as stand-ins. They are compiled as they are, and only their names matter here.
    let companions: [SourceFile]
    /// The modules that the target depends on.
    let dependencies: Set<String>
    /// Whether the copies are compiled on macOS, whichever system the app is for.
    let isOnDarwin: Bool
    /// Every declaration in `files`, at any depth.
    let declarations: [Declaration]
    /// Every declaration but extensions and imports, companions' too, by its name.
    let declarationsByName: [String: [Declaration]]
    private let extensionsByName: [String: [Declaration]]

    /// Reads the files and rewrites them. Each then has its `rewritten` bytes.
    package init(
        files: [SourceFile], companions: [SourceFile] = [], dependencies: Set<String> = [], isOnDarwin: Bool? = nil
    ) {
        self.isOnDarwin = isOnDarwin ?? DarwinRule.isNeeded
        self.files = files
        self.companions = companions
        self.dependencies = dependencies
        declarations = files.flatMap(\.declarations).flatMap(\.withDescendants)
        let all: [Declaration] = declarations + companions.flatMap(\.declarations).flatMap(\.withDescendants)
        declarationsByName = Dictionary(
            grouping: all.filter { !["extension", "import"].contains($0.keyword) }, by: \.name)
        extensionsByName = Dictionary(grouping: all.filter { $0.keyword == "extension" }, by: \.name)

        if self.isOnDarwin { DarwinRule(module: self).apply() }
        AppKitRule(module: self).apply()
        RefusalRule(module: self).apply()
        InheritedConformanceRule(module: self).apply()
        OverrideRule(module: self).apply()
        NibMemberRule(module: self).apply()
        OptionalPropertyRule(module: self).apply()
        let optionals = OptionalMethodRule(module: self)
        let statics = StaticValueRule(module: self)
        for file in files {
            PlatformRule(module: self, file: file).apply()
            ObjectiveCRule(file: file).apply()
            RenamingRule(module: self, file: file).apply()
            RemoteFileRule(file: file).apply()
            statics.apply(to: file)
            optionals.apply(to: file)
        }
    }

    /// Whether the app has a type or a type alias of this name, at any depth.
    func declaresType(_ name: String) -> Bool {
        declarationsByName[name]?.contains { $0.isType || ["typealias", "associatedtype"].contains($0.keyword) } == true
    }

    /// The app's class that a name, with or without dots, most likely means.
    func appClass(named name: String) -> Declaration? {
        let last = String(name.split(separator: ".").last ?? "")
        let classes: [Declaration] = declarationsByName[last]?.filter { $0.keyword == "class" } ?? []
        return classes.first { $0.path == name } ?? classes.first { $0.path.hasSuffix("." + name) }
    }

    /// The app's class that a member belongs to, whether it stands in the class or in an extension.
    func owner(of member: Declaration) -> Declaration? {
        guard let parent = member.parent else { return nil }
        guard parent.keyword == "extension" else { return parent.keyword == "class" ? parent : nil }
        return appClass(named: parent.name).flatMap { $0.path == parent.name ? $0 : nil }
    }

    /// A class, and then those of its superclasses that are the app's.
    func lineage(of type: Declaration) -> [Declaration] {
        var classes: [Declaration] = [type]
        while classes.count < RewriterLimits.nesting, let name = classes.last?.inheritedNames.first,
            let next = appClass(named: name), !classes.contains(where: { $0 === next })
        {
            classes.append(next)
        }
        return classes
    }

    /// The extensions of the type that has this path.
    func extensions(of path: String) -> [Declaration] { extensionsByName[path] ?? [] }

    /// A type and its extensions.
    func parts(of type: Declaration) -> [Declaration] { [type] + extensions(of: type.path) }
}
