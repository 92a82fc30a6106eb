/// Replaces what needs the Objective-C runtime: its attributes, selectors, key paths, outlets and bridging.
struct ObjectiveCRule {
    private static let attributes: Set<String> = [
        "@objc", "@objcMembers", "@nonobjc", "@IBOutlet", "@IBAction", "@IBInspectable", "@IBDesignable",
        "@IBSegueAction", "@GKInspectable", "@NSManaged", "@UIApplicationMain", "@main",
    ]

    let file: SourceFile

    func apply() {
        for (index, token) in file.tokens.enumerated() {
            let hasArguments: Bool = token.kind != .word && file[index + 1].text == "(" && !file[index + 1].startsLine
            if token.kind == .attribute, Self.attributes.contains(token.text) {
                file.replace(index..<(hasArguments ? file.index(after: index + 1) : index + 1), with: "")
            } else if token.text == "#selector", hasArguments {
                rewriteSelector(at: index)
            } else if token.text == "#keyPath", hasArguments {
                let words: [Token] = file.inside(index + 1).map { file[$0] }.filter { $0.kind == .word }
                let path: String = words.drop(while: \.isCapitalized).map(\.text).joined(separator: ".")
                file.replace(index..<file.index(after: index + 1), with: literal(path))
            } else if token.text == "as" {
                bridgeNumber(at: index)
            }
        }
        for declaration in file.declarations.flatMap(\.withDescendants) {
            if declaration.keyword == "protocol", declaration.has("@objc") { limitToClasses(declaration) }
            if declaration.has("@IBOutlet") || declaration.has("@IBInspectable") { addOutlet(for: declaration) }
            if declaration.has("@NSManaged"), declaration.body == nil { addBody(toManaged: declaration) }
        }
    }

    /// Linux does not bridge `CGFloat` to `NSNumber`, or back.
    private func bridgeNumber(at index: Int) {
        let type: Int = file.matches("?", "CGFloat", at: index + 1) ? index + 2 : index + 1
        let isPattern: Bool = ["let", "var", "case"].contains(file[index - 2].text) || file[index - 1].text == "_"
        guard type == index + 2 || file[type].text == "NSNumber", !isPattern,
            file[type + 1].followsSpace || [")", "]", ",", ";"].contains(file[type + 1].text)
        else { return }
        file.replace(index..<type, with: " ~~>")
        file.insert(".self", after: type)
    }

    /// `@objc` does this to a protocol, and a weak delegate relies on it.
    private func limitToClasses(_ declaration: Declaration) {
        guard let first = declaration.inherited.first else {
            return file.insert(": AnyObject", after: declaration.nameIndex)
        }
        guard !declaration.inheritedNames.contains(where: ["AnyObject", "class"].contains) else { return }
        file.insert("AnyObject, ", before: first.lowerBound)
    }

    /// A layer or Core Data would supply the accessors. They are computed, since an extension can store nothing.
    private func addBody(toManaged member: Declaration) {
        let name: String = literal(member.name.filter { $0 != "`" })
        let body: String =
            member.isVariable
            ? "get { _managedValue(\(name), of: self) } set { _setManagedValue(newValue, \(name), of: self) }"
            : "_refuse(\(literal("\(member.path) is Core Data's")), hint: \"set the relationship's property instead\")"
        file.insert(" { \(body) }", after: member.range.upperBound - 1)
    }

    private func addOutlet(for property: Declaration) {
        guard let type = property.parent, type.keyword == "class", property.keyword == "var", !property.isRefused,
            !property.isStatic, property.equalsSign != nil || property.body == nil || !property.accessors.isEmpty
        else { return }
        let name: String = property.name.filter { $0 != "`" }
        let outlet: String = "_Outlet(\(literal(name)), \\\(type.name).\(property.name))"
        file.add("private let _outlet_\(name): _Outlet = \(outlet)", to: type)
    }

    /// `#selector(tap)` becomes a call that takes the name and the unapplied method, `Cell.tap`.
    private func rewriteSelector(at index: Int) {
        let whole: Range<Int> = index..<file.index(after: index + 1)
        let inside: [Int] = file.outerIndices(in: file.inside(index + 1))
        let reference: [Int] = inside.prefix { file[$0].text != "as" }
        guard let start = reference.first, let last = reference.last else { return }
        let nameIndex: Int = file[last].text == "(" ? last - 1 : last
        let name: String = file.text(of: span(nameIndex, file.index(after: last))).filter { $0 != " " && $0 != "`" }
        let type: String? = file.type(around: index).map(spelling)
        let qualifier: Range<Int> = span(start, nameIndex - 1)
        let isOwn: Bool =
            qualifier.isEmpty || file[start].text == "type"
            || (qualifier.count == 1 && ["self", "Self", "super"].contains(file[start].text))
        if file[start + 1].text == ":" || (isOwn && type == nil) {
            let isSetter: Bool = file[start].text == "setter"
            let setter: String = "set\(name.prefix(1).uppercased())\(name.dropFirst()):"
            return file.cut(whole, leaving: "_Selector(\(literal(isSetter ? setter : name)))")
        }
        var owner: String = isOwn ? type ?? "" : file.text(of: qualifier)
        let namesType: Bool = !isOwn && file[nameIndex - 2].isCapitalized
        if !isOwn, !namesType {
            owner = "_Selector._type(of: \(owner.last == "?" || owner.last == "!" ? String(owner.dropLast()) : owner))"
        }
        var method: String = "\(owner).\(file.text(of: span(nameIndex, file.index(after: last))))"
        if let cast = inside.first(where: { file[$0].text == "as" }), isOwn || namesType {
            method += " as \(isOwn ? "(\(owner)) -> " : "")\(file.text(of: span(cast + 1, whole.upperBound - 1)))"
        }
        file.cut(whole, leaving: "_Selector(_named: \(literal(name)), \(method))")
    }

    /// How a type is named within itself. `Self` is not allowed in a class's stored properties.
    private func spelling(of type: Declaration) -> String { type.keyword == "protocol" ? "Self" : type.name }
}
