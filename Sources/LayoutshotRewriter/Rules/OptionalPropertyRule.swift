/// Gives protocols optional properties.
///
/// The requirement moves to a protocol of its own, which each class that has the property adopts. In its place comes an
/// optional that is nil for any other class.
struct OptionalPropertyRule {
    let module: AppModule

    func apply() {
        for property in module.declarations where property.isVariable && property.parent?.keyword == "protocol" {
            if property.modifier("optional") != nil, !property.isRefused { replace(property) }
        }
    }

    private func replace(_ property: Declaration) {
        let file: SourceFile = property.file
        guard let type = property.parent, let annotation = property.annotation else { return }
        let helper: String = "_Has" + property.hiddenName
        let valueType: String = file.text(of: annotation)
        let head: String = "\(property.isStatic ? "static " : "")var \(property.name)"
        let isolation: String = type.has("@MainActor") ? "@MainActor " : ""
        let plainType: String = valueType.hasSuffix("!") ? valueType.dropLast() + "?" : valueType
        file.cut(property.range)
        append(
            "\(isolation)protocol \(helper) { \(head): \(valueType) { get } }; extension \(type.path) { "
                + "\(type.isPublic ? "public " : "")\(head): (\(plainType))? { "
                + "(self as? any \(helper)\(property.isStatic ? ".Type" : ""))?.\(property.name) } }", after: type)
        let owners: [Declaration] = module.declarationsByName[property.name, default: []]
            .filter { $0.isVariable && !$0.isOverride && !$0.isPrivate && !$0.isRefused }
            .filter { $0.isStatic == property.isStatic }.compactMap(module.owner)
        for owner in owners where adopts(owner, type.name) {
            // A stand-in's file is not rewritten, so its conformance goes beside the protocol.
            let isCopied: Bool = module.files.contains { $0 === owner.file }
            if isCopied || owner.isReachable {
                append("extension \(owner.path): \(helper) {}", after: isCopied ? owner : type)
            }
        }
    }

    /// Whether a class adopts the protocol: itself, through a superclass, or through a protocol that refines it.
    private func adopts(_ type: Declaration, _ name: String) -> Bool {
        var pending: [String] = module.lineage(of: type).flatMap(module.parts).flatMap(\.inheritedNames)
        var seen: Set<String> = []
        while let next = pending.popLast() {
            guard seen.insert(next).inserted else { continue }
            pending += module.declarationsByName[next, default: []].filter { $0.keyword == "protocol" }
                .flatMap(\.inheritedNames)
        }
        return seen.contains(name)
    }

    private func append(_ code: String, after declaration: Declaration) {
        declaration.file.insert("; " + code, after: declaration.outermost.range.upperBound - 1)
    }
}
