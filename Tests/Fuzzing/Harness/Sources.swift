import LayoutshotRewriter

/// Rewrites an app's Swift file and looks for its screens. The copy must have the lines of the original.
func rewrite(source bytes: [UInt8]) {
    let file = SourceFile(path: "App.swift", bytes: bytes)
    let module = AppModule(files: [file])
    _ = (module.screens, module.layouts, module.supportFile(module: "App", resources: nil))
    _ = (module.needs(among: [file.fresh]), module.unlinkedTypes(among: ["Item": "Item.swift"]))
    precondition(file.rewritten.count { $0 == 10 } == bytes.count { $0 == 10 }, "the number of lines changed")
}
