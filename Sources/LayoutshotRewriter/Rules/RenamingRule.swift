/// Sends calls that cannot be shadowed to the library: work for queues and tasks, which a scene runs before its
/// picture, and the making of formatters and bundles, which follow the scene.
struct RenamingRule {
    private static let taskMembers: [String: String] = [
        "detached": "_detachedTask", "sleep": "_sleep", "yield": "_yield_",
    ]
    private static let formatters: Set<String> = ["DateFormatter", "NumberFormatter"]
    /// Foundation declares these on Linux only to say that they are unavailable.
    private static let replaced: Set<String> = [
        "RelativeDateTimeFormatter", "DateComponentsFormatter", "ListFormatter",
    ]
    /// What comes before the name of a type that is not being made.
    private static let beforeTypes: Set<String> = [".", "->", "class", "struct", "enum", "extension", "as", "is"]

    let module: AppModule
    let file: SourceFile

    func apply() {
        for index in file.tokens.indices where file[index].kind == .word {
            if file[index].text == "performBatchUpdates" { renameBatch(at: index) }
            if file[index - 1].text == "." { renameMember(at: index) } else { renameUseOfType(at: index) }
        }
    }

    /// A closure that is written in the call need not say `self`, as in UIKit.
    private func renameBatch(at index: Int) {
        guard file[index + 1].text == "{" || file.matches("(", "{", at: index + 1), file[index - 2].text != "super",
            module.declarationsByName["performBatchUpdates", default: []].allSatisfy(\.isOverride)
        else { return }
        file.replace(index, with: "_performBatchUpdates")
    }

    private func renameMember(at index: Int) {
        let name: String = file[index].text
        let isQueued: Bool =
            (name == "async" || name == "asyncAfter") && ["{", "("].contains(file[index + 1].text)
            || file.matches("DispatchQueue", ".", "main", ".", "sync", at: index - 4)
            || (name == "notify" && file.matches("(", "queue", at: index + 1))
        guard isQueued, module.declarationsByName[name] == nil || file.matches("DispatchQueue", ".", at: index - 4)
        else { return }
        file.replace(index, with: "_" + name)
    }

    private func renameUseOfType(at index: Int) {
        let name: String = file[index].text
        if Self.replaced.contains(name), !module.declaresType(name) { return file.replace(index, with: "_" + name) }
        guard file[index].isCapitalized, !Self.beforeTypes.contains(file[index - 1].text), !module.declaresType(name)
        else { return }
        if name == "Task" {
            if file[index + 1].text == "{" || file.matches("(", "priority", at: index + 1) {
                file.replace(index, with: "_task")
            } else if file[index + 1].text == ".", let function = Self.taskMembers[file[index + 2].text] {
                file.replace(index..<index + 3, with: function)
            }
        } else if name == "OperationQueue", file.matches(".", "main", ".", "addOperation", at: index + 1),
            file[index + 5].text == "{"
        {
            file.replace(index..<index + 5, with: "DispatchQueue.main._async")
        } else if name == "UIImage" || name == "UIColor", file.matches("(", "named", at: index + 1),
            file[file.index(after: index + 1)].text == "!", !module.declaresNamedInitializer(of: name)
        {
            file.replace(index + 2, with: "_surelyNamed")
        } else if name == "Bundle", file.matches("(", "for", at: index + 1) {
            file.insert("._app", after: index)
        } else if Self.formatters.contains(name), file.matches("(", ")", at: index + 1) {
            file.insert("._forScene", after: index)
        } else if Self.formatters.contains(name), file.matches("=", ".", "init", "(", ")", at: index + 1) {
            file.replace(index + 3, with: "_forScene")
        }
    }
}

extension AppModule {
    /// Whether the app adds an `init(named:)` of its own to a type, such as one that takes an enumeration.
    fileprivate func declaresNamedInitializer(of type: String) -> Bool {
        extensions(of: type).flatMap(\.members).contains {
            $0.keyword == "init" && $0.parameters.first?.label == "named"
        }
    }
}
