import LayoutshotLayout
import LayoutshotMotion
import LayoutshotScene

/// Finds the wrong names in a scene that was read with errors, leaving out those that the lost parts might define.
struct NameCheck {
    let scene: Scene
    let root: FileNode
    let reading: Reading

    var errors: [Diagnostic] {
        let found: [Diagnostic] = scene.problems()
        let all: [Diagnostic] =
            found.filter { !$0.has(.unknownField) && !$0.has(.unknownTemplate) }
            + fieldErrors(among: found) + templateErrors(among: found) + animationErrors
        return all.filter { $0.severity == .error }
    }

    /// Whether an unknown key may be the absent `key`, misspelt.
    private func mayBeMisspelt(_ key: String) -> Bool {
        root[key] == nil && (root.entries ?? []).contains { !SceneKeys.form.has($0.key) && !$0.key.hasPrefix("x-") }
    }

    private func templateErrors(among found: [Diagnostic]) -> [Diagnostic] {
        let written: Int = root["templates"].map { $0.entries?.count ?? 1 } ?? 0
        guard scene.templates.count >= written, !mayBeMisspelt("templates"), !mayBeMisspelt("include"),
            !reading.failedKeys.contains("include")
        else { return [] }
        guard reading.hasLostFields else { return found.filter { $0.has(.unknownTemplate) } }
        // The cell of a section with no items is not looked at.
        var filled: Scene = scene
        for index in filled.sections.indices where filled.sections[index].items.count <= 0 {
            filled.sections[index].items = Items(count: 1)
        }
        return filled.problems().filter { $0.has(.unknownTemplate) }
    }

    /// Any item's field serves every template, so a lost record may hold the field that another section names.
    private func fieldErrors(among found: [Diagnostic]) -> [Diagnostic] {
        // A template that was lost may be the one that gives another its arguments.
        guard !reading.failedKeys.contains("include"), !reading.failedKeys.contains("with") else { return [] }
        let errors: [Diagnostic] = found.filter { $0.has(.unknownField) }
        guard reading.hasLostFields, !errors.isEmpty else { return errors }
        guard let keys = writtenKeys() else { return [] }
        var widened: Scene = scene
        widened.formerFields.formUnion(keys.union(["title"]))
        let certain = Set<String>(widened.problems().map(\.message))
        // A field with a dot is made of several keys.
        return errors.filter { certain.contains($0.message) && !$0.message.contains(".") }
    }

    /// Every key in the file; nil when records may also lie elsewhere, in a data file or in text that was not parsed.
    private func writtenKeys() -> Set<String>? {
        let endings: [String] = (["json", "yaml", "yml"] + TableReader.extensions).map { "." + $0 }
        var keys: Set<String> = []
        var waiting: [FileNode] = [root]
        var count: Int = 0
        while let node = waiting.popLast() {
            let text: String = node.scalar?.suffix(8).lowercased() ?? ""
            let children: [FileNode] = node.list ?? node.entries?.map(\.value) ?? []
            count += children.count
            guard count <= FileLimits.nodes, !node.isBroken, node["from"] == nil,
                !endings.contains(where: text.hasSuffix)
            else { return nil }
            keys.formUnion(node.entries?.map(\.key) ?? [])
            waiting += children
        }
        return keys
    }

    private var animationErrors: [Diagnostic] {
        guard !reading.failedKeys.contains("animations"), !mayBeMisspelt("animations") else { return [] }
        let hasEveryID: Bool =
            root["sections"]?.list?.count == scene.sections.count && scene.sections.allSatisfy { $0.id != nil }
        let knowsSections: Bool = hasEveryID || !(reading.hasLostFields || reading.failedKeys.contains("sections"))
        return scene.missingAnimationErrors() + (knowsSections ? scene.scrolledSectionErrors() : [])
    }
}
