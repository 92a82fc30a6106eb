import Testing

@testable import LayoutshotRewriter

struct MacFileTests {
    @Test(arguments: [
        ("import AppKit", true), ("@preconcurrency import class Cocoa.NSView", true), ("// import AppKit", false),
        ("#if os(macOS)\nimport AppKit\nlet a = NSCollectionViewFlowLayout()\n#endif", true),
        ("#if os(macOS)\nimport AppKit\n#endif\nlet a = 1", false),
        ("#if os(macOS)\nimport AppKit\n#else\nimport UIKit\n#endif\nvar a: NSCollectionLayoutSize?", false),
    ])
    func onlyAFileForTheMacAloneSeesMacOS(text: String, isForMac: Bool) {
        let file = SourceFile(path: "A.swift", bytes: Array((text + "\n#if os(macOS)\nstruct Seen {}\n#endif").utf8))
        #expect(file.declarations.contains { $0.name == "Seen" } == isForMac)
    }

    @Test func aControllerIsLeftOutWithItsPlace() {
        let text = "import Cocoa\nclass Grid: NSViewController {}\nclass Rows: NSCollectionViewLayout {}"
        let module = AppModule(files: [SourceFile(path: "A.swift", bytes: Array(text.utf8))])
        #expect(module.layouts == ["Rows()"] && module.missingModules.isEmpty)
        #expect(module.refusals.map(\.evidence) == ["NSViewController at A.swift:2"])
    }
}
