/// One of a function's parameters.
struct Parameter {
    /// `_` for none.
    let label: String
    /// All after the colon, with any default value.
    let type: String
    let hasDefault: Bool
}

extension Declaration {
    /// The parenthesis that opens a function's parameters.
    var parameterList: Int? { isVariable || isType ? nil : outerIndices.first { file[$0].text == "(" } }

    var parameters: [Parameter] {
        guard let open = parameterList else { return [] }
        let indices: [Int] = file.outerIndices(in: file.inside(open))
        // A comma between generic arguments is not followed by a name and a colon.
        let starts: [Int] = indices.filter { index in
            (index == open + 1 || file[index - 1].text == ",") && file[index].kind == .word
                && (file[index + 1].text == ":" || (file[index + 1].kind == .word && file[index + 2].text == ":"))
        }
        return zip(starts, starts.dropFirst() + [file.partner(of: open)]).map { start, next in
            let type = span(start + (file[start + 1].text == ":" ? 2 : 3), file[next - 1].text == "," ? next - 1 : next)
            return Parameter(
                label: file[start].text, type: file.text(of: type), hasDefault: type.contains { file[$0].text == "=" })
        }
    }

    /// What follows a function's parameters: its effects, result and constraints.
    var resultClause: Range<Int> { span(parameterList.map(file.index(after:)) ?? headerEnd, headerEnd) }

    var returnsValue: Bool { resultClause.contains { file[$0].text == "->" } }

    /// The name with its labels, as `#selector` has it.
    var fullName: String { isVariable ? name : "\(name)(\(parameters.map { $0.label + ":" }.joined()))" }

    /// Tells overloads apart, as far as spelling can. An override has the key of what it overrides.
    var overrideKey: String { (isStatic ? "static " : "") + fullName }

    /// A function's declaration from its keyword to its body, with parameters named `p0`, `p1` and so on.
    func forwardingHeader(effects: String = "") -> String {
        let list: [String] = parameters.enumerated().map { "\($1.label) p\($0): \($1.type)" }
        let start: String = file.text(of: span(keywordIndex, parameterList ?? headerEnd))
        return "\(start)(\(list.joined(separator: ", "))) \(effects) \(file.text(of: resultClause))"
    }

    /// A use of `callee` that passes on the parameters of `forwardingHeader`.
    func forwardingCall(to callee: String) -> String {
        guard !isVariable else { return callee }
        let effects: [String] = resultClause.map { file[$0].text }.prefix { $0 != "->" }
        let arguments: [String] = parameters.enumerated().map { number, parameter in
            (parameter.label == "_" ? "" : parameter.label + ": ") + (parameter.type.hasPrefix("inout ") ? "&" : "")
                + "p\(number)" + (parameter.type.hasPrefix("@autoclosure") ? "()" : "")
        }
        return (effects.contains("throws") || effects.contains("rethrows") ? "try " : "")
            + (effects.contains("async") ? "await " : "") + "\(callee)(\(arguments.joined(separator: ", ")))"
    }
}
