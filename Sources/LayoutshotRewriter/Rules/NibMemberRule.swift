/// Lets nibs reach by name what cannot be stored in a class: actions, and the inspectable properties of extensions.
///
/// Each gains a static `_NibMember` beside it, and the support file lists those.
struct NibMemberRule {
    let module: AppModule

    /// Swift code for each member that `apply` adds.
    var references: [String] { members.map { "\($0.member.parent?.path ?? "").\(Self.name(for: $0.member))" } }

    func apply() {
        for (member, arguments) in members {
            guard let type = member.parent else { continue }
            member.file.add(
                "@MainActor internal static var \(Self.name(for: member)): _NibMember { _NibMember(\(arguments)) }",
                to: type)
        }
    }

    private var members: [(member: Declaration, arguments: String)] {
        module.declarations.compactMap { member in
            guard let type = member.parent, !member.isStatic, !member.isRefused else { return nil }
            let isAction: Bool = member.has("@IBAction") && member.keyword == "func"
            let isProperty: Bool = member.has("@IBInspectable") || member.has("@IBOutlet")
            guard isAction || (isProperty && type.keyword == "extension"), isNameable(type) else { return nil }
            return (isAction ? action(member, of: type) : property(member, of: type)).map { (member, $0) }
        }
    }

    private func property(_ member: Declaration, of type: Declaration) -> String? {
        guard member.accessors.contains(where: { member.file[$0.keyword].text == "set" }) else { return nil }
        return "_Outlet(\(literal(member.name.filter { $0 != "`" })), \\\(type.path).\(member.name))"
    }

    private func action(_ method: Declaration, of type: Declaration) -> String? {
        let parameters: [Parameter] = method.parameters
        guard parameters.count <= 2, method.resultClause.isEmpty else { return nil }
        let typed: [String] = parameters.enumerated().map { number, parameter in
            let spelled: String = parameter.type.prefix { $0 != "=" }.split(separator: " ").joined(separator: " ")
            return "p\(number): " + (spelled.hasSuffix("!") ? spelled.dropLast() + "?" : spelled)
        }
        let list: String = (["target: \(type.path)"] + typed).joined(separator: ", ")
        return "\(Self.selectors(of: method)), { (\(list)) in \(method.forwardingCall(to: "target.\(method.name)")) }"
    }

    /// Objective-C puts "With" before a first label, unless there is a preposition already. Both are offered.
    private static func selectors(of method: Declaration) -> [String] {
        let file: SourceFile = method.file
        if let objc = method.prefix.first(where: { file.matches("@objc", "(", at: $0) }) {
            return [file.text(of: file.inside(objc + 1)).filter { $0 != " " }]
        }
        let name: String = method.name.filter { $0 != "`" }
        let labels: [String] = method.parameters.map { $0.label == "_" ? "" : $0.label }
        guard let first = labels.first else { return [name] }
        let rest: String = ":" + labels.dropFirst().map { $0 + ":" }.joined()
        let word: String = first.prefix(1).uppercased() + first.dropFirst()
        return first.isEmpty ? [name + rest] : [name + "With" + word + rest, name + word + rest]
    }

    private static func name(for member: Declaration) -> String {
        "_nib" + member.hiddenName + member.parameters.map { "_" + $0.label.filter { $0 != "`" } }.joined()
    }

    /// Whether the support file can name the type, which a nib could not do either otherwise.
    private func isNameable(_ type: Declaration) -> Bool {
        guard type.keyword == "extension" else { return type.keyword == "class" && type.isReachable }
        guard !span(type.keywordIndex, type.headerEnd).contains(where: { type.file[$0].text == "where" }) else {
            return false
        }
        return module.appClass(named: type.name)?.isReachable ?? !module.declaresType(type.name)
    }
}
