extension AppModule {
    /// The first use of a type that no linked file declares.
    package struct UnlinkedType {
        package let name: String
        /// The file and the line of the use.
        package let path: String
        package let line: Int
        /// The app's file that declares it.
        package let declaringPath: String
    }

    /// - Parameter declarations: The file that declares each top-level type in the rest of the app.
    package func unlinkedTypes(among declarations: [String: String]) -> [UnlinkedType] {
        var seen: Set<String> = []
        return (files + companions).flatMap { file in
            let uses: [Int] = file.tokens.indices.filter { index in
                file[index].kind == .word && declarations[file[index].text] != nil && file[index - 1].text != "."
                    && declarationsByName[file[index].text] == nil && file.isActive[index]
                    && !file.cutTokens.contains(index)
            }
            let others = Set<String>(uses.filter(file.introducesName).map { file[$0].text })
            return uses.compactMap { index -> UnlinkedType? in
                let name: String = file[index].text
                guard !others.contains(name), let path = declarations[name], seen.insert(name).inserted else {
                    return nil
                }
                return UnlinkedType(name: name, path: file.path, line: file[index].line, declaringPath: path)
            }
        }
    }
}

extension SourceFile {
    /// Whether the name is a module that is imported, or a generic parameter that is declared there.
    fileprivate func introducesName(at index: Int) -> Bool {
        guard ["<", ","].contains(self[index - 1].text) else { return self[index - 1].text == "import" }
        let before: ReversedCollection<Range<Int>> = (max(0, index - 16)..<index).reversed()
        guard let open = before.first(where: { ["<", ">", "(", "{"].contains(self[$0].text) }), self[open].text == "<"
        else { return false }
        return self[open - 1].text == "init"
            || ["func", "class", "struct", "enum", "actor", "typealias"].contains(self[open - 2].text)
    }
}
