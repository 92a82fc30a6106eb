/// Finds the declarations in a file and in its types, by their keywords and brackets. It does not look into functions.
struct DeclarationParser {
    static let keywords: Set<String> = Declaration.typeKeywords.union([
        "func", "var", "let", "init", "deinit", "subscript", "typealias", "import", "case", "associatedtype",
        "operator", "precedencegroup", "#Preview", "#warning", "#error",
    ])
    private static let modifiers: Set<String> = [
        "open", "public", "package", "internal", "fileprivate", "private", "static", "final", "override", "required",
        "convenience", "lazy", "weak", "unowned", "dynamic", "optional", "mutating", "nonmutating", "nonisolated",
        "indirect", "prefix", "postfix", "infix", "isolated", "consuming", "borrowing",
    ]

    let file: SourceFile

    func declarations(in range: Range<Int>, parent: Declaration?, depth: Int = 0) -> [Declaration] {
        var found: [Declaration] = []
        var index: Int = range.lowerBound
        while index < range.upperBound {
            let keyword: Int = endOfPrefix(from: index)
            guard keyword < range.upperBound, isKeyword(at: keyword) else {
                index = max(keyword, file.index(after: index))
                continue
            }
            let end: Int = end(ofDeclarationAt: keyword, before: range.upperBound)
            let declaration = Declaration(file: file, parent: parent, range: index..<end, keywordIndex: keyword)
            index = end
            guard file.isActive[keyword] else { continue }
            if declaration.isType, depth < RewriterLimits.nesting, let body = declaration.body {
                declaration.members = declarations(in: file.inside(body), parent: declaration, depth: depth + 1)
            }
            found.append(declaration)
        }
        return found
    }

    /// The index after the attributes and modifiers that start at `start`.
    private func endOfPrefix(from start: Int) -> Int {
        var index: Int = start
        while file[index].kind == .attribute || isModifier(at: index) {
            index += 1
            if file[index].text == "(", !file[index].startsLine { index = file.index(after: index) }
        }
        return index
    }

    private func isModifier(at index: Int) -> Bool {
        guard file[index].text == "class" else { return Self.modifiers.contains(file[index].text) }
        let next: String = file[index + 1].text
        return Self.modifiers.contains(next) || ["func", "var", "let", "subscript"].contains(next)
    }

    private func isKeyword(at index: Int) -> Bool {
        Self.keywords.contains(file[index].text) && file[index - 1].text != "."
            && (file[index].text != "actor" || file[index + 1].kind == .word)
    }

    /// Whether a line starts with a name that cannot go on from the line before, as in a script.
    private func startsStatement(at index: Int) -> Bool {
        let joiners: Set<String> = ["as", "is", "try", "await", "else", "some", "any", "throws", "async", "case"]
        let previous: Token = file[index - 1]
        return file[index].startsLine && file[index].kind == .word && file[index + 1].text != ":"
            && joiners.isDisjoint(with: [file[index].text, previous.text])
            && (previous.kind == .word || previous.kind == .literal || [")", "]", "}"].contains(previous.text))
    }

    private func end(ofDeclarationAt keyword: Int, before limit: Int) -> Int {
        let endsWithBody: Bool = !["var", "let", "case", "typealias", "#Preview"].contains(file[keyword].text)
        var index: Int = keyword + 1
        while index < limit {
            let token: Token = file[index]
            if token.text == ";" || (token.kind == .directive && CompilationConditions.directives.contains(token.text))
            {
                break
            }
            if token.startsLine, file[keyword].text == "import" || isKeyword(at: endOfPrefix(from: index)) { break }
            if !endsWithBody, startsStatement(at: index) { break }
            index = file.index(after: index)
            if token.text == "{", endsWithBody { break }
        }
        return min(index, limit)
    }
}
