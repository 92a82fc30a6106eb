/// A controller with a collection view that was found in an app's files.
package struct FoundScreen {
    package let name: String
    /// Swift code that makes it, or why there is none.
    package let code: String?
    package let obstacle: String?
}

extension AppModule {
    private static let layoutClasses: Set<String> = SourceFile.macLayoutClasses.union([
        "UICollectionViewLayout", "UICollectionViewFlowLayout", "UICollectionViewCompositionalLayout",
    ])

    /// Swift code for each layout that can be made without arguments: subclasses, and global or static functions.
    package var layouts: [String] {
        declarations.filter(\.isReachable).compactMap { declaration in
            if declaration.keyword == "class" {
                let isLayout: Bool = Self.layoutClasses.contains(libraryClass(of: declaration) ?? "")
                return isLayout && takesNoArguments(declaration) ? "\(declaration.path)()" : nil
            }
            let result: Range<Int> = declaration.resultClause
            guard declaration.keyword == "func", declaration.parent == nil || declaration.isStatic,
                declaration.parent?.keyword != "protocol", declaration.parameters.isEmpty, result.count == 2,
                Self.layoutClasses.contains(declaration.file[result.upperBound - 1].text)
            else { return nil }
            return "\(declaration.path)()"
        }
    }

    /// The controllers that have a collection view.
    package var screens: [FoundScreen] {
        declarations.filter { $0.keyword == "class" && $0.isReachable }.compactMap { type in
            let base: String? = libraryClass(of: type)
            let parts: [Declaration] = lineage(of: type).flatMap(parts)
            guard base == "UICollectionViewController" || (base == "UIViewController" && hasCollectionView(parts))
            else {
                return nil
            }
            let obstacle: String? = obstacle(toMaking: type, parts: parts)
            return FoundScreen(name: type.path, code: obstacle == nil ? "\(type.path)()" : nil, obstacle: obstacle)
        }
    }

    /// Why code was cut out, at most once for each file.
    package var refusals: [Refusal] {
        var seen: Set<Refusal> = []
        return files.compactMap(\.firstRefusal).filter { seen.insert($0).inserted }
    }

    /// The modules that are imported but are not here, each with the first file that imports it.
    package var missingModules: [(name: String, path: String)] {
        var seen: Set<String> = Modules.toolchain.union(Modules.aliased).union(dependencies).union([
            "SwiftUI", "Combine",
        ])
        // The library has the logging calls of these.
        seen.formUnion(["os", "OSLog"])
        seen.formUnion(SourceFile.macModules)
        // A stand-in's type of the module's name says that it has been seen to.
        seen.formUnion(companions.flatMap(\.declarations).filter { $0.keyword == "enum" }.map(\.name))
        // A module's own sources are most likely in a folder of its name.
        seen.formUnion(files.flatMap { $0.path.split(separator: "/").dropLast().map(String.init) })
        return files.flatMap { file in file.imports.filter { seen.insert($0).inserted }.map { ($0, file.path) } }
    }

    private func obstacle(toMaking type: Declaration, parts: [Declaration]) -> String? {
        let members: [Declaration] = parts.flatMap(\.members)
        if !takesNoArguments(type) { return "takes arguments" }
        if members.contains(where: { $0.has("@IBOutlet") }) { return "has outlets, which its storyboard would set" }
        if libraryClass(of: type) == "UICollectionViewController",
            !members.contains(where: { $0.keyword == "init" && $0.parameters.allSatisfy(\.hasDefault) })
        {
            return "needs a layout"
        }
        return nil
    }

    private func hasCollectionView(_ parts: [Declaration]) -> Bool {
        parts.contains { part in
            part.range.contains { index in
                let token: Token = part.file[index]
                return token.text == "UICollectionView"
                    || (token.isCapitalized && appClass(named: token.text).flatMap(libraryClass) == "UICollectionView")
            }
        }
    }

    /// The first of a class's superclasses that is not the app's.
    private func libraryClass(of type: Declaration) -> String? { lineage(of: type).last?.inheritedNames.first }

    private func takesNoArguments(_ type: Declaration) -> Bool {
        for type in lineage(of: type) {
            let initializers: [Declaration] = parts(of: type).flatMap(\.members).filter { $0.keyword == "init" }
            if let plain = initializers.first(where: { $0.parameters.allSatisfy(\.hasDefault) }) {
                return !plain.isPrivate
            }
            let designated: [String] = initializers.filter { !$0.has("convenience") }.map(\.fullName)
            // A controller that overrides all of its superclass's initializers inherits `init()`.
            if !designated.isEmpty, !designated.contains("init(nibName:bundle:)") { return false }
        }
        return true
    }
}

extension SourceFile {
    /// Whether it declares an app delegate or a scene delegate.
    package var declaresAppDelegate: Bool {
        let protocols: Set<String> = ["UIApplicationDelegate", "UIWindowSceneDelegate", "UISceneDelegate"]
        return declarations.contains { !protocols.isDisjoint(with: $0.inheritedNames) }
    }
}
