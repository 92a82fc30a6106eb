/// Makes overriding work across extensions, which without Objective-C only a class's own body can take part in.
///
/// The member in the extension is renamed where it stands, so that its lines and its private neighbours stay. One that
/// forwards to it joins the class.
struct OverrideRule {
    let module: AppModule

    func apply() {
        let members: [Declaration] = module.declarations.filter {
            ["func", "var"].contains($0.keyword) && $0.parent != nil && $0.body != nil && !$0.isRefused
        }
        var overrides: [String: [Declaration]] = Dictionary(
            grouping: members.filter { $0.isOverride }, by: \.overrideKey)
        var dispatched: Set<ObjectIdentifier> = []
        let inExtensions: [Declaration] = members.filter { $0.parent?.keyword == "extension" }
        for member in inExtensions where !member.isOverride && module.owner(of: member) == nil {
            guard member.has("@objc") || member.parent?.has("@objc") == true, !member.isStatic,
                let found = overrides.removeValue(forKey: member.overrideKey)
            else { continue }
            LibraryExtensionDispatch(module: module, base: member, overrides: found).apply()
            dispatched.formUnion(found.map(ObjectIdentifier.init))
        }
        for member in inExtensions where !dispatched.contains(ObjectIdentifier(member)) {
            guard let owner = module.owner(of: member), module.files.contains(where: { $0 === owner.file }) else {
                if member.isOverride { disable(member) }
                continue
            }
            let isOverridden: Bool = overrides[member.overrideKey, default: []].contains { other in
                module.owner(of: other).map(module.lineage)?.dropFirst().contains { $0 === owner } == true
            }
            if member.isOverride || isOverridden { forward(member, from: owner) }
        }
    }

    private func forward(_ member: Declaration, from owner: Declaration) {
        let kept: Set<String> = [
            "class", "static", "final", "nonisolated", "open", "@discardableResult", "@MainActor",
        ]
        var modifiers: [String] = member.prefix.map { member.file[$0].text }.filter(kept.contains)
        if member.isOverride { modifiers.append("override") }
        if member.isPublic, !member.has("open") { modifiers.append("public") }
        let body: String = member.isObserved ? forwardObservers(of: member) : member.forwarder(to: member.hiddenName)
        if !member.isObserved { member.hide() }
        owner.file.add((modifiers + [body]).joined(separator: " "), to: owner)
    }

    /// Turns each of a property's observers into a method, and returns a property whose observers call those.
    private func forwardObservers(of member: Declaration) -> String {
        let file: SourceFile = member.file
        guard let body = member.body, let annotation = member.annotation else { return "" }
        let type: String = file.text(of: annotation)
        file.cut(member.range.lowerBound..<body + 1)
        file.replace(file.partner(of: body), with: "")
        let observers: [String] = member.accessors.map { keyword, brace in
            let implicit: String = file[keyword].text == "didSet" ? "oldValue" : "newValue"
            let value: String = file[keyword + 1].text == "(" ? file[keyword + 2].text : implicit
            let method: String = "\(member.hiddenName)_\(file[keyword].text)"
            file.replace(keyword..<brace, with: "func \(method)(_ \(value): \(type))")
            file.insert(";", after: file.partner(of: brace))
            // Within its own observer, setting a property does not call the observer again.
            for index in file.inside(brace) where file.matches(member.name, "=", at: index) {
                if file.matches("self", ".", at: index - 2) { file.replace(index - 2, with: "super") }
                if ![".", "let", "var"].contains(file[index - 1].text) { file.insert("super.", before: index) }
            }
            return "\(file[keyword].text) { \(method)(\(implicit)) }"
        }
        return "var \(member.name): \(type) { \(observers.joined(separator: " ")) }"
    }

    /// An extension cannot change one of the library's own classes.
    private func disable(_ member: Declaration) {
        let message: String =
            "this override of \(member.fullName) is never called, since \(member.parent?.name ?? "") is not one of the "
            + "linked classes; override it in a subclass"
        member.file.cut(member.range, leaving: "#warning(\(literal(message)))")
    }
}

extension Declaration {
    /// What a member is renamed to. It holds the type's name, since a subclass may rename the same member.
    var hiddenName: String {
        "_" + "\(parent?.path ?? "")_\(name)".map { $0.isLetter || $0.isNumber ? String($0) : "_" }.joined()
    }

    var isObserved: Bool { accessors.contains { ["willSet", "didSet"].contains(file[$0.keyword].text) } }

    /// Renames a member to `hiddenName`, as an ordinary one that the whole module can use.
    func hide() {
        for index in ["override", "open", "public", "private", "fileprivate", "internal"].compactMap(modifier) {
            file.replace(index, with: "")
        }
        if parent?.keyword == "extension", parent?.isPrivate == true { file.insert("internal ", before: keywordIndex) }
        file.replace(nameIndex, with: hiddenName)
    }

    /// A member like this one, from its keyword on, that uses `callee` after running `preamble`.
    func forwarder(to callee: String, preamble: String = "") -> String {
        let statements: String = "\(preamble)return \(forwardingCall(to: callee))"
        guard isVariable else { return "\(forwardingHeader()) { \(statements) }" }
        let setter: String =
            accessors.contains { file[$0.keyword].text == "set" } ? " set { \(callee) = newValue }" : ""
        return "\(file.text(of: span(keywordIndex, headerEnd))) { get { \(statements) }\(setter) }"
    }
}
