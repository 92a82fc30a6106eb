import LayoutshotLayout
import LayoutshotScene

extension SceneKeys {
    static let lint: Key<SceneDocument> = .init(
        "lint", "The lint rules that are silenced, each with its reason.", LintKeys.silences.schema
    ) { document, node, reading in
        // After an error a section may be missing only because it could not be read.
        let areSectionsKnown: Bool = reading.log.errorCount == 0
        document.scene.lint.silences = try LintKeys.silences.read(node, in: reading).flatMap(\.self)
        for silence in document.scene.lint.silences where areSectionsKnown {
            reading.attempt { try silence.resolve(in: document.scene) }
        }
    }
}

/// An entry of `lint`: `{silence: RULE, section: ID, reason: TEXT}`.
private enum LintKeys {
    struct Entry {
        var rules: [LintRule] = []
        var sections: [String?] = [nil]
        var reason: String?
    }

    static let silences: ValueReader<[[LintSettings.Silence]]> = form.reader { _ in Entry() }.map { entry, node in
        guard let reason = entry.reason else { return [] }
        for key in ["silence", "section"] where node[key]?.list?.isEmpty == true {
            throw node.error("'\(key)' is an empty list, so nothing is silenced", hint: "name one, or remove the entry")
        }
        // Each rule counts once, which keeps the product of the two lists small.
        return LintRule.allCases.filter(entry.rules.contains).flatMap { rule in
            entry.sections.map { section -> LintSettings.Silence in
                var silence = LintSettings.Silence(rule, section: section, reason: reason)
                silence.span = node.span
                return silence
            }
        }
    }.oneOrMore

    private static let form: Form<Entry> = .init(
        "an entry of 'lint'",
        [
            Key("silence", Read.choice(LintRule.self).oneOrMore, "The rules not to report.", isRequired: true) {
                $0.rules = $1
            },
            Key("section", Read.name.oneOrMore, "Sections, by id or index. The default is all.") { $0.sections = $1 },
            Key("reason", Read.text, "Why the layout is right as it is.", isRequired: true) { $0.reason = $1 },
        ]
    ) { key in
        LintRule(rawValue: key).map { "write {silence: \($0.rawValue), reason: …}" }
            ?? (key == "rule" ? "name the rule under 'silence'" : nil)
    }
}
