/// Makes a file see iOS: its `#if` conditions, availability checks, imports and Xcode's literals.
struct PlatformRule {
    let module: AppModule
    let file: SourceFile

    func apply() {
        for index in file.tokens.indices where file[index].kind == .directive {
            switch file[index].text {
            case "#if", "#elseif": answerConditions(after: index)
            case "#available", "#unavailable": askSceneForVersion(at: index)
            case "#colorLiteral": file.replace(index, with: "UIColor")
            case "#imageLiteral" where file.matches("(", "resourceName", at: index + 1):
                file.replace(index..<index + 3, with: "UIImage(imageLiteralResourceName")
            case "#" where index == 0:
                // The copy starts with a line of its own, and `#!` is allowed only on the first.
                file.cut(0..<file.tokens.prefix { $0.line == 1 }.count)
            default: break
            }
        }
        file.declarations.filter { $0.keyword == "import" }.forEach(mend(import:))
        if needsUIKit, let first = file.declarations.first(where: { !file.cutTokens.contains($0.range.lowerBound) }) {
            file.insert("import UIKit; ", before: first.range.lowerBound)
        }
    }

    /// Whether it uses UIKit's names without importing it, as a bridging header lets every file of an app do.
    private var needsUIKit: Bool {
        guard file.imports.allSatisfy({ Modules.toolchain.contains($0) || module.dependencies.contains($0) }) else {
            return false
        }
        return file.tokens.contains { token in
            ["UI", "CG", "CA", "NSLayout"].contains { prefix in
                token.text.hasPrefix(prefix) && token.text.dropFirst(prefix.count).first?.isUppercase == true
            } && !module.declaresType(token.text)
        }
    }

    private func answerConditions(after directive: Int) {
        let conditions = CompilationConditions(file: file)
        for index in conditions.condition(after: directive) {
            guard let answer = conditions.platformAnswer(at: index) else { continue }
            file.replace(index..<file.index(after: index + 1), with: "\(answer)")
        }
    }

    private func askSceneForVersion(at index: Int) {
        guard file[index + 1].text == "(",
            let platform = file.inside(index + 1).first(where: { file[$0].text == "iOS" }),
            let major = Int(file[platform + 1].text)
        else { return }
        let minor: Int = file[platform + 2].text == "." ? Int(file[platform + 3].text) ?? 0 : 0
        let negation: String = file[index].text == "#unavailable" ? "!" : ""
        file.replace(index..<file.index(after: index + 1), with: "\(negation)_hasIOS(\(major), \(minor))")
    }

    /// A module that is not here gives way to UIKit, so that only what the file uses of it is an error, or a stand-in.
    private func mend(import declaration: Declaration) {
        let name: String = declaration.name
        if SourceFile.macModules.contains(name) {
            return file.replace(declaration.range, with: "import LayoutshotAppKit")
        }
        guard Modules.toolchain.contains(name) || module.dependencies.contains(name) else {
            if name != "UIKit" || declaration.range.upperBound > declaration.nameIndex + 1 {
                file.replace(declaration.range, with: "import UIKit")
            }
            return
        }
        // Linux has no submodules, such as Foundation.NSDate.
        if file.matches(name, ".", at: declaration.nameIndex) {
            file.replace(declaration.range, with: "import \(name)")
        }
    }
}
