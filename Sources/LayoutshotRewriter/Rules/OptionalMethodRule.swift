/// Gives protocols optional methods, and makes `delegate.method?(…)` nil where the delegate lacks the method.
///
/// An optional requirement becomes one that throws, with a default that does. An ordinary method still satisfies it,
/// whatever it returns.
struct OptionalMethodRule {
    /// How the methods of UIKit's delegates start that can be called without a label.
    private static let delegatePrefixes: [String] = [
        "scrollView", "collectionView", "textView", "textField", "searchBar", "gestureRecognizer",
    ]
    /// The keywords that an expression can follow, and that are no part of it.
    private static let keywords: Set<String> = [
        "return", "if", "guard", "while", "in", "try", "await", "case", "switch", "else", "throw", "where",
    ]

    private let module: AppModule

    init(module: AppModule) { self.module = module }

    func apply(to file: SourceFile) {
        for member in file.declarations.flatMap(\.withDescendants) where member.parent?.keyword == "protocol" {
            if let optional = member.modifier("optional"), !member.isRefused { giveDefault(to: member, optional) }
        }
        for index in file.tokens.indices where isOptionalCall(at: index, in: file) { wrapCall(at: index, in: file) }
    }

    private func giveDefault(to member: Declaration, _ optional: Int) {
        let file: SourceFile = member.file
        guard let type = member.parent, member.keyword == "func", let list = member.parameterList else { return }
        let modifiers: String = (type.isPublic ? "public " : "") + (member.isStatic ? "static " : "")
        file.replace(optional, with: "")
        let effects: Int = file.partner(of: list) + (file[file.index(after: list)].text == "async" ? 1 : 0)
        let addition: String = file[effects + 1].text == "throws" ? "" : " throws"
        file.insert(addition, after: effects)
        let header: String = file.text(of: span(member.keywordIndex, effects + 1)) + addition
        let result: String = file.text(of: span(effects + 1, member.headerEnd))
        file.insert(
            "; extension \(type.path) { \(modifiers)\(header) \(result) { throw _NotImplemented() } }",
            after: type.outermost.range.upperBound - 1)
    }

    /// Whether the token is the name in `name?(` or `name!(`, and that of a method, not of a closure.
    private func isOptionalCall(at index: Int, in file: SourceFile) -> Bool {
        guard file[index].kind == .word, file[index + 2].text == "(", ["?", "!"].contains(file[index + 1].text),
            !file[index + 1].followsSpace, !file[index + 2].followsSpace, !file[index].isCapitalized,
            !["init", "try", "as"].contains(file[index].text)
        else { return false }
        // Closures take no labels.
        let arguments: [Int] = file.outerIndices(in: file.inside(index + 2))
        if arguments.contains(where: { file[$0 + 1].text == ":" && ["(", ","].contains(file[$0 - 1].text) }) {
            return true
        }
        let name: String = file[index].text
        let known: [Declaration] = module.declarationsByName[name] ?? []
        guard file[index - 1].text == ".", !known.contains(where: \.isVariable) else { return false }
        return known.contains { $0.parent?.keyword == "protocol" }
            || Self.delegatePrefixes.contains(where: name.hasPrefix)
    }

    /// The whole chain is wrapped, since `delegate.size?(…).height` is one optional.
    private func wrapCall(at name: Int, in file: SourceFile) {
        let isForced: Bool = file[name + 1].text == "!"
        file.insert(isForced ? "(try! _forcedCall(" : "(try? _optionalCall(", before: startOfChain(at: name, in: file))
        file.replace(name + 1, with: "")
        file.insert("))", after: endOfChain(from: name + 2, in: file) - 1)
    }

    private func startOfChain(at name: Int, in file: SourceFile) -> Int {
        var index: Int = name
        while index > 0 {
            let previous: Token = file[index - 1]
            let isSuffix: Bool = !file[index].followsSpace && ["(", "[", "?", "!"].contains(file[index].text)
            let endsOperand: Bool =
                [")", "]", "?", "!"].contains(previous.text) && !previous.followsSpace
                || [")", "]"].contains(previous.text)
                || (previous.kind == .word && !Self.keywords.contains(previous.text))
            let isPrefix: Bool = previous.text == "!" && ["(", "["].contains(file[index - 2].text)
            guard previous.text == "." || ((isSuffix || file[index].text == ".") && endsOperand && !isPrefix) else {
                break
            }
            index = min(index - 1, file.partner(of: index - 1))
        }
        return index
    }

    private func endOfChain(from open: Int, in file: SourceFile) -> Int {
        var index: Int = file.index(after: open)
        while true {
            if file[index].text == ".", file[index + 1].kind != .symbol {
                index += 2
            } else if ["(", "[", "?", "!"].contains(file[index].text), !file[index].followsSpace {
                index = file.index(after: index)
            } else if file[index].text == "{", !file[index].startsLine, !isInCondition(open, in: file) {
                index = file.index(after: index)
            } else {
                return index
            }
        }
    }

    /// Whether a brace after the token would open the body of a statement, and not a trailing closure.
    private func isInCondition(_ start: Int, in file: SourceFile) -> Bool {
        var index: Int = start - 1
        while index >= 0, !["{", "}", ";", "(", "["].contains(file[index].text) {
            if ["if", "while", "for", "switch"].contains(file[index].text) { return true }
            index = min(index, file.partner(of: index)) - 1
        }
        return false
    }
}
