/// Mends what AppKit's layouts say that `LayoutshotAppKit` cannot declare. It runs before views are refused.
struct AppKitRule {
    /// Foundation has a type of this name on Linux too, which the layout classes do not take.
    private static let insetNames: [String: String] = [
        "NSEdgeInsets": "UIEdgeInsets", "NSEdgeInsetsZero": "UIEdgeInsets.zero", "NSEdgeInsetsMake": "_edgeInsets",
    ]
    /// A layout's methods for dropping, which nothing here would call.
    private static let dropMethods: Set<String> = ["layoutAttributesForDropTarget", "layoutAttributesForInterItemGap"]

    let module: AppModule

    func apply() {
        guard module.isForMac else { return }
        for method in module.declarations where method.has("override") && Self.dropMethods.contains(method.name) {
            method.file.cut(method.range)
        }
        for file in module.files {
            for index in file.tokens.indices where file[index].kind == .word {
                if let name = Self.insetNames[file[index].text] { file.replace(index, with: name) }
                if file.isForMac, file.matches("register", "(", at: index) {
                    forgetDecorationView(at: index + 1, in: file)
                }
            }
        }
    }

    /// A template draws the decoration, so naming its view must not cost the layout its initializer.
    private func forgetDecorationView(at open: Int, in file: SourceFile) {
        let arguments: [Int] = file.outerIndices(in: file.inside(open))
        guard let label = arguments.first(where: { file.matches(",", "forDecorationViewOfKind", at: $0) }) else {
            return
        }
        file.cut(span(open + 1, label), leaving: "UICollectionReusableView.self")
    }
}
