import Foundation
import LayoutshotLayout
import LayoutshotScene

/// Gathers the observations of every variant and width, so that one cause becomes one finding.
struct FindingCollector {
    /// Where an observation was made.
    struct ObservationPlace {
        /// What sets the variant apart; empty when there is only one.
        var variant: String
        /// In a sweep.
        var width: (points: Int, scale: Int)?
        /// Whether every rule was run over the whole scroll range.
        var isFull: Bool = true
    }

    private struct Key: Hashable {
        let rule: AnyRule
        let cause: String
        let span: SourceSpan?
        let shape: Observation.Shape?
    }

    private struct Entry {
        let evidence: Evidence
        let first: ObservationPlace
        var sections: Set<Int> = []
        var variants: [String] = []
        var swept: WidthSet = .init()
        var fullyChecked: Set<Int> = []
    }

    /// A silence of either kind, with its section found.
    private struct Silence {
        let rule: String
        var view: String?
        let section: Int?
        var span: SourceSpan?

        func matches(_ seen: Observation) -> Bool {
            rule == seen.kind.name && (section ?? seen.section) == seen.section && (view ?? seen.view) == seen.view
        }
    }

    private let scene: Scene
    private let silences: [Silence]
    private var reuse: [ReuseReport] = []
    private var usedSilences: Set<Int> = []
    private var silenced: Set<Key> = []
    private var entries: [Entry] = []
    private var entryIndexes: [Key: Int] = [:]
    private let notes: DiagnosticLog = .init()

    /// - Parameter scene: With the sections that its layout brings.
    init(for scene: Scene) throws {
        self.scene = scene
        silences =
            try scene.lint.silences.map {
                Silence(rule: $0.rule.rawValue, section: try $0.resolve(in: scene), span: $0.span)
            }
            + scene.lint.viewSilences.map { Silence(rule: $0.rule, view: $0.view, section: try $0.resolve(in: scene)) }
    }

    func note(_ diagnostic: Diagnostic) { notes.add(diagnostic) }

    func hasReuse(of variant: String) -> Bool { reuse.contains { $0.variant == variant } }

    mutating func add(_ check: ReuseCheck, seenIn variant: Scene, on place: ObservationPlace) {
        reuse.append(ReuseReport(variant: place.variant, classes: check.counts))
        check.notes.forEach(note)
        add(check.observations, seenIn: variant, on: place)
    }

    mutating func add(_ observations: [Observation], seenIn variant: Scene, on place: ObservationPlace) {
        for observation in observations {
            let key = Key(
                rule: observation.kind, cause: observation.cause, span: observation.span, shape: observation.shape)
            let matches: [Int] = silences.indices.filter { silences[$0].matches(observation) }
            guard matches.isEmpty else {
                usedSilences.formUnion(matches)
                if observation.rule != .unverifiedBehaviour { silenced.insert(key) }
                continue
            }
            let index: Int = entryIndexes[key] ?? entries.count
            if index == entries.count {
                entryIndexes[key] = index
                entries.append(Entry(evidence: Evidence(scene: variant, observation: observation), first: place))
            }
            if let section = observation.section { entries[index].sections.insert(section) }
            if entries[index].variants.last != place.variant { entries[index].variants.append(place.variant) }
            guard let width = place.width else { continue }
            if place.isFull {
                entries[index].fullyChecked.insert(width.points)
            } else {
                entries[index].swept.insert(width.points, scale: width.scale)
            }
        }
    }

    /// - Parameter range: The widths that were swept, if any were.
    func report(sweeping range: ClosedRange<Int>?) -> LintReport {
        let all: [Finding] = entries.map { finding(for: $0, sweeping: range) }.sorted {
            let left: SourceSpan? = $0.diagnostic.span
            let right: SourceSpan? = $1.diagnostic.span
            return (left?.line ?? 0, left?.column ?? 0) < (right?.line ?? 0, right?.column ?? 0)
        }
        let unused: [Diagnostic] = silences.indices.filter { !usedSilences.contains($0) }.map { index in
            let silence: Silence = silences[index]
            let view: String = silence.view.map { " for \($0)" } ?? ""
            return Diagnostic(
                .note, .unusedSilence, "\(silence.rule) is silenced\(view), but this run did not find it",
                hint: "remove the silence, unless another device or width needs it", span: silence.span)
        }
        return LintReport(
            entries: all.filter { $0.rule != .layout(.unverifiedBehaviour) },
            notes: all.filter { $0.rule == .layout(.unverifiedBehaviour) }.map(\.diagnostic) + notes.diagnostics
                + unused + reuse.map(\.note),
            silencedCount: silenced.count, reuse: reuse, scene: scene)
    }

    private func finding(for entry: Entry, sweeping range: ClosedRange<Int>?) -> Finding {
        let seen: Observation = entry.evidence.observation
        let sections: [Int] = entry.sections.sorted()
        var message: String = scene.prefix(forSections: sections) + seen.message
        if let range, let width = entry.first.width, seen.rule != .unverifiedBehaviour {
            let others: [String] = entry.fullyChecked.subtracting([width.points]).sorted().map(String.init)
            let extent: String =
                !entry.swept.isEmpty
                ? "; it shows \(entry.swept.describe(within: range))"
                : others.isEmpty ? "" : "; also at \(others.listed)"
            message += " (at width \(width.points)\(extent))"
        }
        if entry.variants != [""] { message += " (\(entry.variants.listed(atMost: 4)))" }
        let section: SourceSpan? = seen.section.flatMap {
            scene.sections.indices.contains($0) ? scene.sections[$0].span : nil
        }
        let diagnostic = Diagnostic(
            seen.rule == .unverifiedBehaviour ? .note : .warning, seen.kind.name, message, hint: seen.hint,
            span: seen.span ?? section ?? scene.span, section: sections.first)
        return Finding(
            rule: seen.kind, diagnostic: diagnostic, sections: sections, widths: entry.swept.ranges,
            evidence: entry.evidence)
    }
}

extension Scene {
    /// `section 'inbox': ` or `sections 0, 1 and 2: `.
    func prefix(forSections indexes: [Int]) -> String {
        let names: [String] = indexes.map { index in
            (sections.indices.contains(index) ? sections[index].id : nil).map { "'\($0)'" } ?? String(index)
        }
        return names.isEmpty ? "" : "section\(names.count == 1 ? "" : "s") \(names.listed(atMost: 4)): "
    }
}
