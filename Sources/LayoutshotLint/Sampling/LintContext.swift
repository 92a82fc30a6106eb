import Foundation
import LayoutshotLayout
import LayoutshotScene

/// One layout under inspection, and what the checks have seen in it so far.
final class LintContext {
    private struct Key: Hashable {
        let rule: AnyRule
        let cause: String
        let section: Int?
        let span: SourceSpan?
    }

    /// Gives the looks of elements. In a sweep it is of another width than `view`.
    let laidOut: LaidOutScene
    let view: ScrollView
    let trimmer: RepeatTrimmer
    /// Whether the layout is ours, so that its sections repeat and only `pinning` moves an element.
    let isBuiltIn: Bool
    /// A viewport at which the built-in layouts measure nothing.
    let unreached: Viewport
    private(set) var observations: [Observation] = []
    private var places: [Key: Int] = [:]
    private var outlines: [Int: LayoutGuide?] = [:]
    private var knownLastOffset: CGFloat?

    var axis: Axis { view.axis }
    var viewSize: CGSize { view.context.container.size }
    /// In points.
    var pixel: CGFloat { view.context.grid.pixel }
    /// A length above this is more than rounding to pixels can make.
    var tolerance: CGFloat { pixel + 0.01 }

    init(_ laidOut: LaidOutScene, view: ScrollView? = nil, trimmer: RepeatTrimmer = RepeatTrimmer()) throws {
        self.laidOut = laidOut
        self.view = view ?? laidOut.scrollView
        self.trimmer = trimmer
        isBuiltIn = laidOut.scene.layout.isBuiltIn
        unreached = try self.view.viewport(at: ScrollPosition(offset: isBuiltIn ? -4 * LayoutLimits.length : 0))
    }

    /// A section's insets, spacing, span and facts. Its frames hold estimates. Nil if the layout does not tell.
    func outline(of section: Int) throws -> LayoutGuide? {
        if let known = outlines[section] { return known }
        let outline: LayoutGuide? = try view.sectioned?.guide(forSection: section, viewport: unreached)
        outlines[section] = outline
        return outline
    }

    /// The furthest offset. Finding it measures everything.
    func lastOffset() throws -> CGFloat {
        if let knownLastOffset { return knownLastOffset }
        let offset: CGFloat = try view.maximumOffset()
        knownLastOffset = offset
        return offset
    }

    /// A section's outline with everything measured.
    func measuredOutline(of section: Int) throws -> LayoutGuide? {
        try view.sectioned?.guide(forSection: section, viewport: view.prepare(at: ScrollPosition(offset: lastOffset())))
    }

    func facts(of section: Int) throws -> SectionFacts? { try outline(of: section)?.facts }

    /// Where a badge or boundary item was written.
    func span(of element: LayoutElement) throws -> SourceSpan? {
        try facts(of: element.id.section)?.spans[element.id.kind]
    }

    /// As `frames` lists it, such as `cell 0.4`.
    func name(_ element: LayoutElement) -> String {
        guard element.id.section != ElementID.wholeLayout else { return "the layout's \(element.id.kind)" }
        return trimmer.original(of: element).description
    }

    /// Keeps the first sighting of each cause in each section; with `replacing`, the last.
    func add(_ given: Observation, replacing: Bool = false) throws {
        var observation: Observation = given
        // A view's mistake lies in its class, whichever section's layout places it.
        if given.span == nil, given.view == nil, let section = given.section, let outline = try outline(of: section) {
            observation.span = outline.span
            observation.shape = outline.span == nil ? .init(outline) : nil
        }
        let key = Key(rule: given.kind, cause: given.cause, section: given.section, span: observation.span)
        if let place = places[key] {
            if replacing { observations[place] = observation }
        } else {
            places[key] = observations.count
            observations.append(observation)
        }
    }

    /// Adds what the engine has logged, in place of anything that the checks saw of the same cause.
    func addLoggedObservations() throws {
        let logged: [Observation] = view.context.log.diagnostics.compactMap(Observation.init)
        guard !logged.isEmpty else { return }
        let explained = Set<Int?>(logged.filter { $0.rule == .itemExceedsContainer }.map(\.section))
        let unsized = Set<Int?>(logged.filter { $0.rule == .estimateHasNoEffect }.map(\.section))
        let seen: [Observation] = observations.filter { observation in
            switch observation.rule {
            case .itemExceedsContainer: !explained.contains(observation.section)
            case .textTruncated:
                !(observation.cause.hasPrefix(TextCheck.tooLow) && unsized.contains(observation.section))
            default: true
            }
        }
        observations = []
        places = [:]
        // The log has the characters that no font draws, but not the element that shows them.
        let glyphs = Set<SourceSpan?>(seen.filter { $0.rule == .missingGlyph }.map(\.span))
        for observation in logged.filter({ $0.rule != .missingGlyph || glyphs.isEmpty }) + seen { try add(observation) }
    }
}

extension SceneLayout {
    var isBuiltIn: Bool { if case .custom = self { false } else { true } }
}

/// A rule that is judged from frames. It is shown every sample of one run, in the order of scrolling.
protocol Check {
    mutating func inspect(_ sample: Sample, in lint: LintContext) throws
}
