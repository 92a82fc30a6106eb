import Foundation

/// One of an app's Swift files, looked over line by line. The compiler has the last word on it.
struct AppFile {
    /// What Swift on Linux cannot compile, and the way round it.
    private static let obstacles: [(pattern: String, message: String, hint: String)] = [
        (
            #"@objc|#selector"#, "@objc and #selector do not compile on Linux",
            "give optional methods defaults in a protocol extension"
        ),
        (#"import\s+SwiftUI"#, "SwiftUI does not exist on Linux", "move the layout to a file of its own"),
        (
            #"#if\s.*\bos\((iOS|tvOS)\)"#, "code under #if os(iOS) is left out on Linux",
            "#if canImport(UIKit) holds on both"
        ),
        (
            #"class\s.*:\s*UI\w*ViewController\b"#, "view controllers are not run",
            "move the layout to a file of its own"
        ),
    ]

    let path: String
    /// Expressions that make the file's layouts with no arguments.
    private(set) var layouts: [String] = []
    private(set) var warnings: [Diagnostic] = []

    init(_ path: String) throws {
        guard path.hasSuffix(".swift"), FileStatus(path)?.kind == .file,
            let data = FileManager.default.contents(atPath: path)
        else {
            throw LayoutshotError(
                .unreadableFile, "'\(path)' is not a Swift file that can be read",
                hint: "name the files that hold your layouts")
        }
        self.path = path
        var scope = Scope()
        for (number, text) in String(decoding: data, as: UTF8.self).split(
            omittingEmptySubsequences: false, whereSeparator: \.isNewline
        ).enumerated() {
            let line: String = String(text.prefix(1_000)).components(separatedBy: "//")[0]
            let span = SourceSpan(
                file: path, line: number + 1, column: line.prefix(while: \.isWhitespace).count + 1)
            look(at: line, in: &scope, span: span)
            scope.depth += line.count { $0 == "{" } - line.count { $0 == "}" }
        }
    }

    /// The top-level declaration that a line lies in.
    private struct Scope {
        var depth: Int = 0
        var type: String?
        var isExtension: Bool = false
    }

    private mutating func look(at line: String, in scope: inout Scope, span: SourceSpan) {
        for obstacle in Self.obstacles where Self.match(obstacle.pattern, in: line) != nil {
            warn(obstacle.message, hint: obstacle.hint, at: span)
        }
        let isHidden: Bool = Self.match(#"\b(file)?private\b"#, in: line) != nil
        if scope.depth == 0,
            let parts = Self.match(
                #"\b(class|struct|enum|extension)\s+(\w+)(\s*:\s*UICollectionView(?:Flow|Compositional)?Layout\b)?"#,
                in: line)
        {
            scope.type = isHidden ? nil : parts[1]
            scope.isExtension = parts[0] == "extension"
            if !parts[2].isEmpty, !isHidden { layouts.append("\(parts[1])()") }
        }
        if scope.depth == 1, scope.isExtension, Self.match(#"\boverride\s"#, in: line) != nil {
            warn("an override in an extension does not compile on Linux", hint: "move it into the class", at: span)
        }
        guard !isHidden,
            let parts = Self.match(
                #"(static\s+|class\s+)?func\s+(\w+)\(\)\s*->\s*UICollectionView(?:Flow|Compositional)?Layout\b"#,
                in: line)
        else { return }
        if scope.depth == 0 { layouts.append("\(parts[1])()") }
        if scope.depth == 1, !parts[0].isEmpty, let type = scope.type { layouts.append("\(type).\(parts[1])()") }
    }

    private mutating func warn(_ message: String, hint: String, at span: SourceSpan) {
        guard !warnings.contains(where: { $0.message == message }) else { return }
        warnings.append(Diagnostic(.warning, .uikitSource, message, hint: hint, span: span))
    }

    /// The groups of the first match, each empty if it took no part.
    private static func match(_ pattern: String, in line: String) -> [String]? {
        guard
            let found = try? NSRegularExpression(pattern: pattern).firstMatch(
                in: line, range: NSRange(line.startIndex..., in: line))
        else { return nil }
        return (1..<found.numberOfRanges).map { Range(found.range(at: $0), in: line).map { String(line[$0]) } ?? "" }
    }
}
