import Testing

@testable import LayoutshotRewriter

struct AdoptionTests {
    private func module(_ text: String) -> AppModule {
        AppModule(files: [SourceFile(path: "A.swift", bytes: Array(text.utf8))])
    }

    @Test(arguments: [
        ("Data(contentsOf: url)", "Data(contentsOf:_localFile( url))"),
        ("String(contentsOf: f(a, b), encoding: .utf8)", "String(contentsOf:_localFile( f(a, b)), encoding: .utf8)"),
        ("let a: Data = try .init(contentsOf: b!)", "let a: Data = try .init(contentsOf:_localFile( b!))"),
        ("a.append(contentsOf: b)", nil), ("struct A { init(contentsOf: URL) {} }", nil),
        ("a.map(String.init(contentsOf:encoding:))", nil),
    ])
    func readingAURLGoesThroughTheFixtures(text: String, copy: String?) {
        #expect(String(decoding: module(text).files[0].rewritten, as: UTF8.self) == copy ?? text)
    }

    @Test func onlyATypeThatIsUsedAndNotDeclaredIsUnlinked() {
        let text = """
            import Design
            struct Box<Key, Item: Hashable> { let item: Item; let own: Own; let nested: UIFont.Weight }
            struct Own { let themes: Array<Theme>, again: Theme }
            """
        let others = ["Design", "Item", "Own", "Weight", "Theme", "Unused"].map { ($0, $0 + ".swift") }
        let found = module(text).unlinkedTypes(among: Dictionary(uniqueKeysWithValues: others))
        #expect(found.map { "\($0.name) \($0.line) \($0.declaringPath)" } == ["Theme 3 Theme.swift"])
    }
}
