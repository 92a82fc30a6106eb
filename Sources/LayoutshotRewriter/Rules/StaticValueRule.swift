/// Gives each global or static value that may be random a seed of its own.
///
/// Such a value is made once, by whichever scene asks first. If it drew on that scene's random numbers, pictures would
/// depend on the order of the tests, and a later scene would make the same identifiers again.
struct StaticValueRule {
    private static let sources: Set<String> = [
        "UUID", "random", "randomElement", "shuffle", "shuffled", "arc4random", "arc4random_uniform", "drand48",
    ]

    private let module: AppModule
    private let usesRandomness: Bool

    init(module: AppModule) {
        self.module = module
        usesRandomness = module.files.contains { $0.tokens.contains { Self.sources.contains($0.text) } }
    }

    func apply(to file: SourceFile) {
        guard usesRandomness else { return }
        for variable in file.declarations.flatMap(\.withDescendants) where variable.parent == nil || variable.isStatic {
            guard let value = variable.initialValue, mayBeRandom(value, in: file),
                !["if", "switch"].contains(file[value.lowerBound].text),
                !file.outerIndices(in: value).contains(where: { file[$0].text == "," })
            else { continue }
            file.insert("_seeded(\(literal(variable.path)), ", before: value.lowerBound)
            file.insert(")", after: value.upperBound - 1)
        }
    }

    /// Whether the tokens use randomness, or call any of the app's own code.
    private func mayBeRandom(_ value: Range<Int>, in file: SourceFile) -> Bool {
        value.contains { index in
            let name: String = file[index].text
            return Self.sources.contains(name)
                || (file[index].kind == .word && file[index + 1].text != ":"
                    && (name == "init" || module.declarationsByName[name] != nil))
        }
    }
}
