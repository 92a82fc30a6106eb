import LayoutshotLayout

extension Adaptive {
    /// Adds `when` to the keys of `form`. `read` is given the map without it, with the overrides merged in.
    static func reader(_ form: Form<Value>, read: @escaping Read) -> ValueReader<Provider> {
        let entry: Schema = .map(Condition.form.properties + form.properties.map(\.asChange))
        let when = Schema.Property(
            name: "when", summary: "Overrides, each with its conditions. Every match is merged in, in order.",
            schema: .list(entry), isRequired: false)
        let override = ValueReader<Override>(entry) { try readOverride($0, of: form, in: $1) }
        return ValueReader(.map(form.properties + [when])) { node, reading in
            let overrides: [Override] = node["when"].flatMap { override.list.attempt($0, in: reading) } ?? []
            guard overrides.count <= FileLimits.overrides else {
                throw node.place.error(
                    .limit, "'when' has more than the limit of \(FileLimits.overrides) overrides",
                    hint: "'count: {minWidth: 170}' fits any width without them")
            }
            let base: FileNode = node.keeping { $0 != "when" }
            guard !overrides.isEmpty else {
                let value: Value = try read(base, reading)
                return { _ in value }
            }
            let adaptive = Adaptive(base: base, overrides: overrides, read: read)
            try adaptive.check(node, in: reading)
            return { try adaptive.value(in: $0) }
        }
    }

    private static func readOverride(_ node: FileNode, of form: Form<Value>, in reading: Reading) throws -> Override {
        guard node.entries != nil else { throw node.mismatch("an override", hint: "write {minWidth: 700, group: {…}}") }
        let others: [String] = form.keys.map(\.name)
        let conditions: FileNode = node.keeping { !form.has($0) }
        let condition: Condition = try Condition.form.read(conditions, into: Condition(), beside: others, in: reading)
        let changes: FileNode = node.keeping(form.has)
        if !condition.canHold {
            throw node.error("the override can never apply", hint: "its minimum is above its maximum")
        }
        if conditions.entries?.isEmpty == true {
            reading.log.add(
                node.place.warning(
                    .noCondition, "the override always applies", hint: "add a condition, such as minWidth"))
        } else if changes.entries?.isEmpty == true {
            reading.log.add(
                node.place.warning(
                    .noEffect, "the override changes nothing", hint: "put its keys beside its conditions"))
        }
        return Override(condition: condition, changes: changes)
    }

    /// Reads the layout alone, then with each override and those that must apply whenever it does.
    private func check(_ node: FileNode, in reading: Reading) throws {
        let combinations: [[Int]] = overrides.map { override in
            overrides.indices.filter { override.condition.implies(overrides[$0].condition) }
        }
        // An override that a later one always hides still has to make sense.
        let partial: [[Int]] = combinations.enumerated().compactMap { index, all in
            all.last == index ? nil : all.filter { $0 <= index }
        }
        let found: [[Diagnostic]] = try ([[]] + combinations).map { try problems(applying: $0, at: node, in: reading) }
        // The overrides may between them always supply a key that the layout lacks. Only the device can tell.
        let supplied: [Diagnostic] = found[0].filter { problem in
            problem.has(.missingKey) && !found.allSatisfy { $0.contains(problem) }
        }
        let hidden: [Diagnostic] = try partial.flatMap { try problems(applying: $0, at: node, in: reading) }
        for problem in found.joined() where !supplied.contains(problem) { reading.log.add(problem) }
        for problem in hidden where !problem.has(.missingKey) { reading.log.add(problem) }
    }

    private func problems(applying indexes: [Int], at node: FileNode, in reading: Reading) throws -> [Diagnostic] {
        let trial = Reading(data: reading.data, cost: reading.cost)
        value(applying: indexes, in: trial)
        try reading.spend(trial.cost - reading.cost, on: node)
        return trial.log.diagnostics
    }
}

extension Schema.Property {
    /// As it stands in an override, where a map may hold only the keys that change.
    fileprivate var asChange: Schema.Property {
        guard name == "group" else { return self }
        return Schema.Property(name: name, summary: summary, schema: GroupKeys.changesSchema, isRequired: false)
    }
}
