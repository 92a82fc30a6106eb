/// The conditions of `#if`, as a debug build for the iOS simulator, or for the Mac, answers them.
struct CompilationConditions {
    /// One `#if` that has not ended yet.
    private struct Block {
        var isActive: Bool
        var isDecided: Bool
    }

    static let openers: Set<String> = ["#if", "#elseif"]
    static let directives: Set<String> = openers.union(["#else", "#endif"])
    private static let trueNames: Set<String> = ["true", "DEBUG", "SWIFT_PACKAGE"]

    let file: SourceFile

    /// The tokens of the condition after the directive at `index`.
    func condition(after index: Int) -> Range<Int> {
        guard Self.openers.contains(file[index].text) else { return span(index + 1, index + 1) }
        var end: Int = index + 1
        while end < file.tokens.count,
            !file[end].startsLine || [file[end].text, file[end - 1].text].contains(where: ["&&", "||"].contains)
        {
            end = file.index(after: end)
        }
        return span(index + 1, end)
    }

    /// The answer to a call such as `os(iOS)` at `index`, where Linux's own would be wrong.
    func platformAnswer(at index: Int) -> Bool? {
        guard file[index + 1].text == "(" else { return nil }
        let argument: String = file[index + 2].text
        switch file[index].text {
        case "os": return file.isForMac ? ["macOS", "OSX"].contains(argument) : argument == "iOS"
        case "targetEnvironment": return argument == "simulator" && !file.isForMac
        case "canImport" where file.isForMac && (SourceFile.macModules.contains(argument) || argument == "UIKit"):
            return argument != "UIKit"
        case "canImport": return Modules.aliased.contains(argument) ? true : argument == "Glibc" ? false : nil
        default: return nil
        }
    }

    func activeTokens() -> [Bool] {
        var blocks: [Block] = []
        return file.tokens.indices.map { index in
            let text: String = file[index].text
            if file[index].kind == .directive, Self.directives.contains(text) {
                let isDecided: Bool =
                    text == "#if" ? blocks.last?.isActive == false : blocks.popLast()?.isDecided ?? false
                let isActive: Bool = !isDecided && (text == "#else" || holds(condition(after: index), depth: 0))
                if text != "#endif" { blocks.append(Block(isActive: isActive, isDecided: isDecided || isActive)) }
            }
            return blocks.last?.isActive ?? true
        }
    }

    private func holds(_ range: Range<Int>, depth: Int) -> Bool {
        guard depth < RewriterLimits.nesting else { return false }
        return file.outerIndices(in: range).split { file[$0].text == "||" }.contains { alternative in
            alternative.split { file[$0].text == "&&" }.allSatisfy { term in
                let negations: Int = term.prefix { file[$0].text == "!" }.count
                guard let start = term.dropFirst(negations).first else { return false }
                return holds(termAt: start, depth: depth) == negations.isMultiple(of: 2)
            }
        }
    }

    private func holds(termAt index: Int, depth: Int) -> Bool {
        if let answer = platformAnswer(at: index) { return answer }
        switch file[index].text {
        case "(": return holds(file.inside(index), depth: depth + 1)
        case "swift", "compiler":
            let newest: Int = file[index].text == "swift" ? 5 : 6
            return (Int(file[index + 3].text) ?? 0 <= newest) == (file[index + 2].text == ">=")
        case "canImport": return Modules.toolchain.contains(file[index + 2].text)
        default: return Self.trueNames.contains(file[index].text)
        }
    }
}

/// What the rewriter follows. Anything deeper is copied as it is.
enum RewriterLimits {
    /// Of types within types, of parentheses in a condition, and of superclasses.
    static let nesting: Int = 64
}

/// The modules that an app's file can import here, besides its target's dependencies.
package enum Modules {
    package static let aliased: [String] = ["UIKit", "CoreGraphics", "QuartzCore"]
    static let toolchain: Set<String> = [
        "Swift", "Foundation", "Dispatch", "Observation", "RegexBuilder", "Synchronization", "_Concurrency",
        "CoreFoundation", "Testing", "XCTest",
    ]
}
