import Foundation
import LayoutshotLayout

extension Scene {
    /// Everything that can be seen to be wrong without laying out: names, fields, ids and limits. O(records).
    package func problems() -> [Diagnostic] { problems(known: knownFields) }

    func problems(known: KnownFields) -> [Diagnostic] {
        var check = TemplateCheck(library: templateLibrary, known: known, theme: theme, symbols: ownSymbols)
        for section in sections where section.items.count > 0 { checkCells(of: section, with: &check) }
        for overlay in overlays { check.visit(overlay.placed, fields: .unchecked) }
        // An empty section has no records, so nothing says which fields its templates may name.
        let fields: TemplateCheck.Fields = sections.contains { $0.items.count <= 0 } ? .unchecked : .ofAnything
        for name in templates.keys.sorted() where !includedTemplates.contains(name) {
            check.visit(.named(name), fields: fields)
        }
        for name in includedTemplates.intersection(templates.keys).sorted() {
            check.visit(.named(name), fields: .unchecked)
        }
        for (name, color) in colors.sorted(by: { $0.key < $1.key }) {
            if let problem = Theme.problem(withColorName: name, span: span) { check.problems.append(problem) }
            check.visit(fixed: color, span: span)
        }
        for color in (background?.colors ?? []) + [tintColor, chrome?.tintColor].compactMap(\.self) {
            check.visit(fixed: color, span: span)
        }
        let log = DiagnosticLog()
        [deviceProblems, symbolFolderProblems, sectionProblems, chromeProblems, overlayProblems, check.problems]
            .joined()
            .forEach(log.add)
        if let problem = background?.problem { log.add(Diagnostic(.error, .invalidValue, problem, span: span)) }
        return log.diagnostics
    }

    private func checkCells(of section: Section, with check: inout TemplateCheck) {
        if let cell = section.cell ?? (templates["cell"] == nil ? nil : "cell") { check.visit(cell, fields: .ofItems) }
        var named: Set<String> = []
        for record in section.items.distinctRecords {
            if check.problems.count < 100 { check.problems += record.problems.map(\.problem) }
            guard let name = record.cell, named.insert(name).inserted, check.problems.count < 100 else { continue }
            let first: Int = check.problems.count
            check.visit(Template(.named(FieldText(verbatim: name)), span: record.span), fields: .ofItems)
            guard record.span?.file != span?.file, first < check.problems.count, templates[name] == nil else {
                continue
            }
            check.problems[first].hint = [check.problems[first].hint, Record.renamingHint(for: "cell")]
                .compactMap(\.self).joined(separator: ". ")
        }
    }

    private var deviceProblems: [Diagnostic] {
        guard asksForPortrait || device.isMac && orientation == .landscape,
            let problem = device.problemWithTurning(to: orientation, span: span)
        else { return [] }
        return [problem]
    }

    private var sectionProblems: [Diagnostic] {
        var ids: Set<String> = []
        return sections.enumerated().flatMap { index, section -> [Diagnostic] in
            var found: [(rule: DiagnosticRule, message: String, hint: String)] = []
            if let id = section.id, !ids.insert(id).inserted {
                found.append((.duplicateId, "two sections have the id '\(id)'", "give each its own"))
            }
            switch (section.layout, layout) {
            case (nil, _), (.compositional, .compositional), (.flow, .flow): break
            default:
                let hint: String = "a section's own layout must be of the same type as the scene's"
                found.append((.invalidLayout, "the scene's layout cannot use the layout of section \(index)", hint))
            }
            return found.map {
                Diagnostic(.error, $0.rule, $0.message, hint: $0.hint, span: section.span, section: index)
            }
        }
    }
}
