/// One of an app's Swift files: its tokens and declarations, and the edits that make its copy.
package final class SourceFile {
    package let path: String
    let bytes: [UInt8]
    let tokens: [Token]
    /// For each bracket, the index of its partner; for any other token, its own.
    private let partners: [Int]
    /// Whether each token is in a branch of `#if` that is compiled, as far as can be told.
    private(set) var isActive: [Bool] = []
    /// Those at the top level that are compiled.
    private(set) var declarations: [Declaration] = []
    /// Whether it is written for AppKit, and so sees macOS in its conditions.
    private(set) var isForMac: Bool = false
    var edits: [Edit] = []
    /// The tokens that have been cut out, which take no further edits.
    var cutTokens: Set<Int> = []
    /// Why code was first cut out of it.
    var firstRefusal: Refusal?

    package init(path: String, bytes: [UInt8]) {
        self.path = path
        self.bytes = bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? Array(bytes.dropFirst(3)) : bytes
        tokens = Tokenizer.tokens(of: self.bytes)
        partners = Self.partners(in: tokens)
        isForMac = findWhetherForMac()
        isActive = CompilationConditions(file: self).activeTokens()
        declarations = DeclarationParser(file: self).declarations(in: tokens.indices, parent: nil)
    }

    /// The same file without its edits, for another module.
    package var fresh: SourceFile { SourceFile(path: path, bytes: bytes) }

    subscript(index: Int) -> Token { index >= 0 && index < tokens.count ? tokens[index] : .none }

    /// The last component of the path.
    var name: Substring { path.split(separator: "/").last ?? "" }

    /// The modules that it imports.
    package var imports: [String] { declarations.filter { $0.keyword == "import" }.map(\.name) }

    /// Whether it says where a program starts, as an app delegate does.
    package var hasEntryPoint: Bool {
        name == "main.swift" || declarations.contains { $0.has("@main") || $0.has("@UIApplicationMain") }
    }

    func partner(of index: Int) -> Int { partners.indices.contains(index) ? partners[index] : index }

    /// The index after a token, or after all that it encloses if it opens a bracket.
    func index(after index: Int) -> Int { max(index, partner(of: index)) + 1 }

    /// The indices in `range` that no bracket within it encloses. Closing brackets are left out.
    func outerIndices(in range: Range<Int>) -> [Int] {
        Array(sequence(first: range.lowerBound, next: index(after:)).prefix { $0 < range.upperBound })
    }

    /// The indices that the bracket at `open` encloses.
    func inside(_ open: Int) -> Range<Int> { span(open + 1, partner(of: open)) }

    /// Whether the tokens from `index` on have these texts.
    func matches(_ texts: String..., at index: Int) -> Bool {
        texts.enumerated().allSatisfy { self[index + $0].text == $1 }
    }

    /// The tokens on one line, without comments.
    func text(of range: Range<Int>) -> String {
        range.map { ($0 > range.lowerBound && self[$0].followsSpace ? " " : "") + self[$0].text }.joined()
    }

    /// The innermost type or extension around a token.
    func type(around index: Int) -> Declaration? {
        var found: Declaration?
        while let inner = (found?.members ?? declarations).first(where: { $0.isType && $0.range.contains(index) }) {
            found = inner
        }
        return found
    }

    private static func partners(in tokens: [Token]) -> [Int] {
        let closers: [String: String] = ["(": ")", "[": "]", "{": "}"]
        var partners = Array(tokens.indices)
        var open: [Int] = []
        for (index, token) in tokens.enumerated() where token.kind == .symbol {
            if closers[token.text] != nil {
                open.append(index)
            } else if let last = open.last, closers[tokens[last].text] == token.text {
                partners[last] = index
                partners[index] = open.removeLast()
            }
        }
        return partners
    }
}

/// A range that is empty, and no trap, where malformed source puts its end before its start.
func span(_ start: Int, _ end: Int) -> Range<Int> { start..<max(start, end) }
