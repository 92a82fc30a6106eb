extension SourceFile {
    static let macModules: Set<String> = ["AppKit", "Cocoa"]
    static let macLayoutClasses: Set<String> = [
        "NSCollectionViewLayout", "NSCollectionViewFlowLayout", "NSCollectionViewCompositionalLayout",
    ]

    /// Whether it is written for the Mac alone, and has to do with a layout.
    package var holdsMacLayout: Bool { isForMac && namesMacLayout }

    private var namesMacLayout: Bool {
        tokens.contains {
            $0.kind == .word && (Self.macLayoutClasses.contains($0.text) || $0.text.hasPrefix("NSCollectionLayout"))
        }
    }

    /// A file that serves both platforms is read as iOS's. So is one that imports AppKit only under a condition, unless
    /// it has a layout and no UIKit to get that from.
    func findWhetherForMac() -> Bool {
        var depth: Int = 0
        var leastDepth: Int?
        for index in tokens.indices {
            if self[index].kind == .directive { depth += ["#if": 1, "#endif": -1][self[index].text] ?? 0 }
            guard self[index].kind == .word, self[index].text == "import" else { continue }
            let name: String = self[index + (DeclarationParser.keywords.contains(self[index + 1].text) ? 2 : 1)].text
            if name == "UIKit" { return false }
            if Self.macModules.contains(name) { leastDepth = min(leastDepth ?? depth, depth) }
        }
        return leastDepth.map { $0 <= 0 || namesMacLayout } ?? false
    }
}

extension AppModule {
    /// Whether any of the files is written for the Mac alone.
    package var isForMac: Bool { files.contains(where: \.isForMac) }
}
