extension AppModule {
    /// The files among `others` that declare what the app's files use and do not have, each with the first such name.
    ///
    /// It goes by names alone: types, globals, and what extensions add to types that are in use.
    ///
    /// - Parameter classes: Further names that are in use, such as those of a nib's custom classes.
    package func needs(among others: [SourceFile], classes: Set<String> = []) -> [(name: String, path: String)] {
        var plain: Set<String> = classes.filter { declarationsByName[$0] == nil }
        var members: Set<String> = []
        for file in files {
            for (index, token) in file.tokens.enumerated() where token.kind == .word && file.isActive[index] {
                guard !file.cutTokens.contains(index), declarationsByName[token.text] == nil else { continue }
                if file[index - 1].text == "." { members.insert(token.text) } else { plain.insert(token.text) }
            }
        }
        let locals = Set<String>(files.flatMap(\.localNames))
        var offered: Set<String> = []
        return others.compactMap { file in
            let names: [String] = file.declarations.filter { !$0.isPrivate && $0.keyword != "import" }.flatMap {
                declaration in
                guard declaration.keyword == "extension" else {
                    return plain.contains(declaration.name) && !locals.contains(declaration.name)
                        ? [declaration.name] : []
                }
                // What extends a type that is missing, or is another file's, is not needed until that type is there.
                guard declarationsByName[declaration.name] != nil || Self.isSystemType(declaration.name) else {
                    return []
                }
                return declaration.members.filter { !$0.isPrivate && !$0.isOverride && members.contains($0.name) }
                    .filter { $0.keyword != "init" && isCalled($0) }.map { "\(declaration.name).\($0.name)" }
            }
            return names.filter { offered.insert($0).inserted }.first.map { ($0, file.path) }
        }
    }

    /// The string literals in the app's files, which may be the names of its assets and data files.
    package var stringLiterals: Set<String> {
        Set(
            files.flatMap(\.tokens).filter { $0.kind == .literal && $0.text.count > 2 && $0.text.hasPrefix("\"") }
                .map { String($0.text.dropFirst().dropLast()) })
    }

    /// Whether the app's files look up translations.
    package var localizes: Bool {
        let names: Set<String> = ["NSLocalizedString", "LocalizedStringResource", "localizedString"]
        return files.contains { file in
            file.tokens.indices.contains {
                names.contains(file[$0].text) || file.matches("(", "localized", ":", at: $0)
            }
        }
    }

    /// The assets among `names` that the app's files seem to use through the symbols that Xcode generates.
    package func assetsInUse(among names: [String]) -> Set<String> {
        let members = Set<String>(
            files.flatMap { file in file.tokens.indices.filter { file[$0 - 1].text == "." }.map { file[$0].text } })
        return Set(
            names.filter { name in
                ["Image", "Color"].map { AssetSymbols.symbol(for: name, kind: $0) }.contains {
                    members.contains($0) && declarationsByName[$0] == nil && !AssetSymbols.taken.contains($0)
                        && Self.isDistinctive($0)
                }
            })
    }

    /// A symbol of one word, such as `.top`, is more often some other member.
    private static func isDistinctive(_ symbol: String) -> Bool { symbol.contains(where: \.isUppercase) }

    /// The names of the types that the app's files declare, after which their nibs are named.
    package var typeNames: Set<String> { Set(declarations.filter(\.isType).map(\.name)) }

    private static func isSystemType(_ name: String) -> Bool {
        ["UI", "NS", "CG", "CA"].contains(where: name.hasPrefix)
            || ["String", "Int", "Double", "Date", "URL", "Bundle", "Array", "Collection", "IndexPath"].contains(name)
    }

    /// Whether a method is called with its first label, which tells it from UIKit's methods of the same name.
    private func isCalled(_ member: Declaration) -> Bool {
        guard let first = member.parameters.first, first.label != "_", !first.hasDefault else { return true }
        return files.contains { file in
            file.tokens.indices.contains {
                file[$0].text == member.name && file.matches("(", first.label, ":", at: $0 + 1)
            }
        }
    }
}

extension SourceFile {
    /// The names of variables and parameters anywhere in it, which are not those of globals.
    fileprivate var localNames: [String] {
        tokens.indices.filter { index in
            self[index].kind == .word && !self[index].isCapitalized
                && (["let", "var", "for"].contains(self[index - 1].text) || [":", "in"].contains(self[index + 1].text))
        }.map { self[$0].text }
    }
}
