/// Cuts out the code that needs SwiftUI, Combine, storyboards, table views or networking, so that the rest compiles.
///
/// A declaration whose own types are refused is left out, and its name is then refused too. Statements that use a
/// refused name give way to a failure, which only a screen that runs them meets.
final class RefusalRule {
    /// What a class can be without, since nothing here would call on it.
    private static let needlessNames: Set<String> = ["ObservableObject"]

    private let module: AppModule
    private let imports: [ObjectIdentifier: Set<String>]
    /// The names that were left out, by the name of the type that had them; the top level is "".
    private var removed: [String: [String: Refusal]] = [:]

    init(module: AppModule) {
        self.module = module
        imports = Dictionary(module.files.map { (ObjectIdentifier($0), Set($0.imports)) }) { first, _ in first }
    }

    func apply() {
        let candidates: [Declaration] = module.declarations.filter { $0.keyword != "import" }
        for declaration in candidates {
            if declaration.keyword == "#Preview" { declaration.file.cut(declaration.range) }
            if declaration.has("@Published"), !module.declaresType("Published") { unpublish(declaration) }
        }
        var hasChanged: Bool = true
        while hasChanged {
            hasChanged = false
            for declaration in candidates where !declaration.isRefused {
                guard let refusal = refusal(in: essentials(of: declaration), of: declaration) else { continue }
                remove(declaration, for: refusal)
                hasChanged = true
            }
        }
        for declaration in candidates where !declaration.isRefused {
            if declaration.isType { dropConformances(of: declaration) } else { failStatements(of: declaration) }
        }
    }

    /// The tokens that a declaration cannot be kept without.
    private func essentials(of declaration: Declaration) -> Range<Int> {
        let start: Int = declaration.range.lowerBound
        guard declaration.isType else {
            let isInferred: Bool = declaration.isVariable && declaration.annotation == nil
            return span(start, isInferred ? declaration.body ?? declaration.range.upperBound : declaration.headerEnd)
        }
        // A class needs only its superclass; its delegates' methods go one by one.
        guard declaration.keyword == "class" || declaration.keyword == "extension",
            let first = declaration.inherited.first
        else { return span(start, declaration.headerEnd) }
        let isNeeded: Bool =
            declaration.keyword == "class" && !Self.needlessNames.contains(declaration.file.text(of: first))
        return span(start, isNeeded ? first.upperBound : first.lowerBound)
    }

    private func remove(_ declaration: Declaration, for refusal: Refusal) {
        declaration.refusal = refusal
        declaration.file.firstRefusal = declaration.file.firstRefusal ?? refusal
        declaration.file.cut(declaration.range)
        let scope: String = Self.scope(declaration.parent)
        let namesakes: [Declaration] = module.declarationsByName[declaration.name] ?? []
        guard declaration.keyword != "extension", declaration.name != declaration.keyword,
            namesakes.allSatisfy({ $0.isRefused || Self.scope($0.parent) != scope })
        else { return }
        removed[scope, default: [:]][declaration.name] = refusal
    }

    /// The property stays, as a plain one. Its publisher goes.
    private func unpublish(_ property: Declaration) {
        for index in property.prefix where property.file[index].text == "@Published" {
            property.file.cut(index..<index + 1)
            removed[Self.scope(property.parent), default: [:]]["$" + property.name] = refusal(
                .combine, index, property.file)
        }
    }

    private func dropConformances(of type: Declaration) {
        let kept: [Range<Int>] = type.inherited.filter { refusal(in: $0, of: type) == nil }
        guard kept.count < type.inherited.count, let first = type.inherited.first, let last = type.inherited.last
        else { return }
        let list: String = kept.map(type.file.text).joined(separator: ", ")
        type.file.cut(span(first.lowerBound - 1, last.upperBound), leaving: kept.isEmpty ? "" : ": " + list)
    }

    private func failStatements(of declaration: Declaration) {
        let file: SourceFile = declaration.file
        func fail(_ range: Range<Int>, returnsValue: Bool) {
            guard let refusal = refusal(in: range, of: declaration) else { return }
            file.firstRefusal = file.firstRefusal ?? refusal
            let arguments: String =
                "\(literal("\(declaration.path) \(refusal.reason)")), hint: \(literal(refusal.feature.hint))"
            file.cut(range, leaving: Self.failure(in: declaration, returnsValue: returnsValue, arguments: arguments))
        }
        if let value = declaration.initialValue { fail(value, returnsValue: true) }
        for (keyword, body) in declaration.accessors {
            fail(file.inside(body), returnsValue: file[keyword].text == "get")
        }
        if declaration.accessors.isEmpty, let body = declaration.body {
            fail(file.inside(body), returnsValue: declaration.isVariable || declaration.returnsValue)
        }
    }

    /// Statements that fail the scene. They trap only where there is no other way to leave.
    private static func failure(in declaration: Declaration, returnsValue: Bool, arguments: String) -> String {
        let effects: [String] = declaration.resultClause.map { declaration.file[$0].text }.prefix { $0 != "->" }
        if declaration.keyword == "deinit" { return "" }
        if effects.contains("throws") { return "_refuse(\(arguments)); throw _NotImplemented()" }
        if declaration.keyword == "init" { return "_refusedInitializer(\(arguments))" }
        return returnsValue ? "_refusedValue(\(arguments))" : "_refuse(\(arguments))"
    }

    /// The first refused name among the tokens.
    private func refusal(in range: Range<Int>, of declaration: Declaration) -> Refusal? {
        let file: SourceFile = declaration.file
        let imports: Set<String> = imports[ObjectIdentifier(file)] ?? []
        let scopes: [[String: Refusal]] = scopes(around: declaration).compactMap { removed[$0] }
        for index in range where file[index].kind == .word || file[index].kind == .attribute {
            let isOwnName: Bool = index == declaration.nameIndex && declaration.keyword != "extension"
            let isLabel: Bool = file[index + 1].text == ":" && !file[index].isCapitalized
            guard file.isActive[index], !file.cutTokens.contains(index), !isOwnName, !isLabel else { continue }
            let name: String = file[index].kind == .word ? file[index].text : String(file[index].text.dropFirst())
            if file[index - 1].text == ".", file[index - 2].text != "self" {
                if let refusal = removed[file[index - 2].text]?[name] { return refusal }
                if Refusal.Feature.combineMethods.contains(name), module.declarationsByName[name] == nil {
                    return refusal(.combine, index, file)
                }
            } else if let refusal = scopes.lazy.compactMap({ $0[name] }).first {
                // A parameter may have the name of a property that was left out.
                if file[index].isCapitalized || index >= declaration.headerEnd { return refusal }
            } else if let feature = Refusal.Feature(type: name, imports: imports), !module.declaresType(name),
                !file.matches("UITableView", ".", "automaticDimension", at: index)
            {
                return refusal(feature, index, file)
            }
        }
        return nil
    }

    private func refusal(_ feature: Refusal.Feature, _ index: Int, _ file: SourceFile) -> Refusal {
        Refusal(feature: feature, evidence: "\(file[index].text) at \(file.name):\(file[index].line)")
    }

    /// The types whose members a declaration can name without a dot, and the top level.
    private func scopes(around declaration: Declaration) -> [String] {
        let types: [Declaration] = Array(sequence(first: declaration, next: \.parent).dropFirst())
        let superclasses: [Declaration] = module.owner(of: declaration).map(module.lineage) ?? []
        return (types + superclasses).map(Self.scope) + [""]
    }

    private static func scope(_ type: Declaration?) -> String { String(type?.name.split(separator: ".").last ?? "") }
}
