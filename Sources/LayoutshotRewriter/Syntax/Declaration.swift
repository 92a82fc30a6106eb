/// A declaration at the top of a file or in a type. Places in it are indices of its file's tokens.
final class Declaration {
    static let typeKeywords: Set<String> = ["class", "struct", "enum", "actor", "protocol", "extension"]

    unowned let file: SourceFile
    unowned let parent: Declaration?
    /// From its first attribute to its last token.
    let range: Range<Int>
    let keywordIndex: Int
    var members: [Declaration] = []
    /// Why it was left out of the copy.
    var refusal: Refusal?
    /// Whether it overrides, as written or in the copy.
    lazy var isOverride: Bool = has("override")

    init(file: SourceFile, parent: Declaration?, range: Range<Int>, keywordIndex: Int) {
        self.file = file
        self.parent = parent
        self.range = range
        self.keywordIndex = keywordIndex
    }

    var keyword: String { file[keywordIndex].text }
    var isType: Bool { Self.typeKeywords.contains(keyword) }
    var isVariable: Bool { keyword == "var" || keyword == "let" }
    var isStatic: Bool { has("static") || has("class") }
    var isPrivate: Bool { modifier("private") != nil || modifier("fileprivate") != nil }
    var isPublic: Bool {
        has("public") || has("open") || (parent?.keyword == "extension" && parent?.has("public") == true)
    }

    /// Whether it, or a type around it, was left out of the copy.
    var isRefused: Bool { refusal != nil || parent?.isRefused == true }

    /// Whether code in another file can name it without generic arguments.
    var isReachable: Bool {
        !isRefused
            && sequence(first: self, next: \.parent).allSatisfy {
                !$0.isPrivate && $0.file[$0.nameIndex + 1].text != "<"
            }
    }

    /// An extension's name has dots in it, and an import's is that of the module.
    lazy var name: String = {
        if ["init", "deinit", "subscript"].contains(keyword) { return keyword }
        if keyword == "import" {
            return file[keywordIndex + (DeclarationParser.keywords.contains(file[nameIndex].text) ? 2 : 1)].text
        }
        var end: Int = nameIndex + 1
        while keyword == "extension", file[end].text == "." { end += 2 }
        return file.text(of: nameIndex..<end)
    }()

    var nameIndex: Int { keywordIndex + 1 }

    /// The name with those of the types around it.
    var path: String { parent.map { "\($0.path).\(name)" } ?? name }

    /// The tokens after the keyword that no bracket encloses.
    lazy var outerIndices: [Int] = file.outerIndices(in: span(keywordIndex + 1, range.upperBound))

    /// The `=` before a variable's initial value.
    var equalsSign: Int? { isVariable ? outerIndices.first { file[$0].text == "=" } : nil }

    /// The opening brace of its members, statements or accessors.
    lazy var body: Int? = {
        let braces: [Int] = outerIndices.filter { file[$0].text == "{" && file.partner(of: $0) > $0 }
        guard equalsSign != nil else { return braces.first }
        return braces.last { ["didSet", "willSet"].contains(file[$0 + 1].text) }
    }()

    /// The index after all that comes before its initial value or body.
    var headerEnd: Int { equalsSign ?? body ?? range.upperBound }

    /// The tokens of a variable's initial value.
    var initialValue: Range<Int>? { equalsSign.map { span($0 + 1, body ?? range.upperBound) } }

    /// The tokens of a variable's type, where it is written.
    var annotation: Range<Int>? {
        isVariable && file[nameIndex + 1].text == ":" ? span(nameIndex + 2, headerEnd) : nil
    }

    /// The keyword and opening brace of each of a variable's `get`, `set`, `willSet` and `didSet`.
    var accessors: [(keyword: Int, body: Int)] {
        let words: Set<String> = ["get", "set", "willSet", "didSet"]
        guard let body, isVariable || keyword == "subscript" else { return [] }
        let indices: [Int] = file.outerIndices(in: file.inside(body))
        guard let first = indices.first, words.union(["mutating", "nonmutating"]).contains(file[first].text) else {
            return []
        }
        return indices.filter { words.contains(file[$0].text) }.compactMap { keyword in
            indices.first { $0 > keyword && file[$0].text == "{" }.map { (keyword, $0) }
        }
    }

    /// The tokens of each type after a type's colon.
    lazy var inherited: [Range<Int>] = {
        guard isType else { return [] }
        var entries: [Range<Int>] = []
        var start: Int?
        var angles: Int = 0
        for index in outerIndices where index <= headerEnd {
            let text: String = file[index].text
            angles += file[index].kind == .symbol ? text.count { $0 == "<" } - text.count { $0 == ">" } : 0
            guard angles == 0, [":", ",", "where", "{"].contains(text) else { continue }
            if let start { entries.append(span(start, index)) }
            guard text == ":" || text == "," else { break }
            start = index + 1
        }
        return entries
    }()

    /// The names of the types after its colon, without attributes, modules or generic arguments.
    lazy var inheritedNames: [String] = inherited.compactMap { entry in
        entry.prefix { file[$0].text != "<" }.last { file[$0].kind == .word }.map { file[$0].text }
    }

    /// Whether it has this attribute or modifier.
    func has(_ text: String) -> Bool { prefix.contains { file[$0].text == text } }

    /// The index of a modifier, but not of one such as `private(set)`.
    func modifier(_ text: String) -> Int? { prefix.first { file[$0].text == text && file[$0 + 1].text != "(" } }

    /// Its attributes and modifiers.
    lazy var prefix: [Int] = file.outerIndices(in: range.lowerBound..<keywordIndex)

    /// The declaration at the top of the file that holds it, or itself.
    var outermost: Declaration { parent?.outermost ?? self }

    /// Itself and all that is declared within it.
    var withDescendants: [Declaration] { [self] + members.flatMap(\.withDescendants) }
}
