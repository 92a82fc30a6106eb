/// Lets subclasses override what an app's extension adds to a class that is not the app's, such as `UIView`.
///
/// Nothing can join that class's body. So every version of the member is renamed, and the name goes to one that picks
/// among them by the object's class.
struct LibraryExtensionDispatch {
    let module: AppModule
    let base: Declaration
    let overrides: [Declaration]

    func apply() {
        guard let type = base.parent else { return }
        let deepestFirst: [Declaration] = overrides.sorted { lineage(of: $0).count > lineage(of: $1).count }
        let choices: [String] = deepestFirst.map { member in
            let call: String = base.forwardingCall(to: "object.\(member.hiddenName)")
            return "if let object = self as? \(member.parent?.path ?? "") { return \(call) }; "
        }
        let modifiers: String =
            (base.has("@discardableResult") ? "@discardableResult " : "") + (base.isPublic ? "public " : "")
        base.file.add(modifiers + base.forwarder(to: base.hiddenName, preamble: choices.joined()), to: type)
        base.hide()
        for member in overrides {
            member.hide()
            let superclasses: ArraySlice<Declaration> = lineage(of: member).dropFirst()
            let inherited: Declaration? = deepestFirst.first { other in
                superclasses.contains { $0 === module.owner(of: other) }
            }
            for index in member.range where member.file.matches("super", ".", member.name, at: index) {
                member.file.replace(index + 2, with: (inherited ?? base).hiddenName)
            }
        }
    }

    private func lineage(of member: Declaration) -> [Declaration] { module.owner(of: member).map(module.lineage) ?? [] }
}
