import Foundation
import LayoutshotRewriter

/// What the app's project has besides the linked files, so that a build can say where something missing is.
///
/// It is read on every save, so types are found by a pattern and not by the tokenizer.
struct UnlinkedFiles {
    /// A declaration that starts its line, after any attributes and modifiers.
    private static let declaration: String =
        #"^(?:@\w++(?:\([^)\n]*+\))? |(?:public|open|internal|package|final|indirect|nonisolated) )*+"#
        + #"(?:class|struct|enum|protocol|actor|typealias) (\w+)"#
    private static let resourceKinds: Set<String> = ["xib", "storyboard", "png", "jpg", "jpeg", "pdf"]

    /// The file that declares each top-level type.
    private(set) var types: [String: String] = [:]
    /// Each catalog, nib, loose image and table of strings, with the names of the asset folders in it or its own.
    private(set) var resources: [String: [String]] = [:]

    /// - Parameter linked: Resolved paths.
    init(project: String?, linked: Set<String>) throws {
        guard let project, let walk = FileManager.default.enumerator(atPath: project) else { return }
        let pattern = try NSRegularExpression(pattern: Self.declaration, options: .anchorsMatchLines)
        var count: Int = 0
        while count < ProjectFolders.entryLimit, let entry = walk.nextObject() as? String {
            count += 1
            let path: String = project + "/" + entry
            let name = String(entry.split(separator: "/").last ?? "")
            let kind = String(name.split(separator: ".").last ?? "")
            if kind == "swift" {
                if !linked.contains(path) { addTypes(in: path, matching: pattern) }
            } else if Self.resourceKinds.contains(kind) || ProjectFolders.stringTableKinds.contains(kind) {
                if !linked.contains(path) {
                    resources[path] = [Self.resourceKinds.contains(kind) ? name : ProjectFolders.nameInBundle(of: path)]
                }
            } else if ["imageset", "colorset", "symbolset"].contains(kind) {
                walk.skipDescendants()
                guard !linked.contains(path), let end = path.range(of: ".xcassets/")?.upperBound else { continue }
                resources[String(path[..<end].dropLast()), default: []].append(name)
            } else if name.hasPrefix(".") || ProjectFolders.holdsTests(name) || ProjectFolders.holdsOthersCode(name)
                || ["AppLayouts", "LayoutshotUIKit"].contains(where: {
                    FileManager.default.fileExists(atPath: "\(path)/Sources/\($0)")
                })
            {
                if walk.fileAttributes?[.type] as? FileAttributeType == .typeDirectory { walk.skipDescendants() }
            }
        }
    }

    /// In the compiler's format, one for each type that the module seems to lack.
    func warnings(for module: AppModule) -> [String] {
        module.unlinkedTypes(among: types).map {
            "\($0.path):\($0.line):1: warning: '\($0.name)' is declared in \($0.declaringPath), which is not linked; "
                + "add it with: layoutshot link '\($0.declaringPath.replacingOccurrences(of: "'", with: #"'\''"#))'"
        }
    }

    private mutating func addTypes(in path: String, matching pattern: NSRegularExpression) {
        // A pipe with such a name would never end.
        guard (try? URL(fileURLWithPath: path).resourceValues(forKeys: [.isRegularFileKey]))?.isRegularFile == true,
            let text = try? String(contentsOfFile: path, encoding: .utf8)
        else { return }
        for match in pattern.matches(in: text, range: NSRange(text.startIndex..., in: text)) {
            guard let name = Range(match.range(at: 1), in: text).map({ String(text[$0]) }) else { continue }
            types[name] = min(types[name] ?? path, path)
        }
    }
}
