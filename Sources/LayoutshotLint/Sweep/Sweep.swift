import Foundation
import LayoutshotLayout
import LayoutshotScene

/// Lays a scene out at every width of a range, and judges what its first rows show without measuring any text.
struct Sweep {
    /// How many items are kept of a section whose every frame is worked out at the start, as in masonry.
    private static let itemLimit: Int = 64
    /// A scene of more sections is swept only as far as the last that brings a new layout.
    private static let sectionLimit: Int = 12

    private let linter: Linter
    private var scene: Scene
    /// At the first width that had room. Every width of a built-in layout shares its content.
    private var laidOut: LaidOutScene?
    private var hairlines: HairlineCheck = .init()
    private(set) var columns: ColumnTally = .init()
    /// In order.
    private(set) var widthsWithRoom: [Int] = []
    /// The widths at which a section's insets, badges or boundary items change, as under `when`; in order.
    private(set) var layoutChanges: [Int] = []
    private var lastLayout: [AnyHashable]?

    init(of scene: Scene, by linter: Linter) {
        self.scene = scene
        self.linter = linter
    }

    /// What one width shows. Widths must come in rising order.
    mutating func inspect(width: Int, scale: Int) throws -> [Observation] {
        do {
            let lint: LintContext = try makeLintContext(width: width, scale: scale)
            let sections: Range<Int> = lint.view.context.itemCounts.indices
            for sample in try samples(of: lint) {
                try hairlines.inspect(sample, in: lint)
                try columns.count(sample, in: lint, width: width, scale: scale)
                let settled: Sample = try sample.withoutEstimates(in: lint)
                try OverlapCheck().inspect(settled, in: lint)
                try OverflowCheck().inspect(settled, in: lint)
            }
            // Finding where a row lies would measure every cell above it.
            if try sections.allSatisfy({ try lint.facts(of: $0)?.sizesCells != true }) {
                try lint.checkPaging(ofSections: sections)
            }
            if scale == WidthSet.scales.first { try noteLayout(of: lint, width: width) }
            try lint.addLoggedObservations()
            if widthsWithRoom.last != width { widthsWithRoom.append(width) }
            return lint.observations.filter { $0.rule != .estimateUnmeasured && $0.rule != .missingGlyph }
        } catch let error as LayoutshotError {
            return try error.lackOfRoom()
        }
    }

    private mutating func noteLayout(of lint: LintContext, width: Int) throws {
        let layout: [AnyHashable] = try lint.view.context.itemCounts.indices.compactMap(lint.outline(of:))
            .flatMap { outline -> [AnyHashable] in [outline.facts?.spans, outline.insets] }
        if let lastLayout, lastLayout != layout { layoutChanges.append(width) }
        lastLayout = layout
    }

    private mutating func makeLintContext(width: Int, scale: Int) throws -> LintContext {
        guard scene.layout.isBuiltIn else {
            return try LintContext(linter.layOut(scene.with(width: width, scale: scale)))
        }
        let laidOut: LaidOutScene = try laidOut ?? shorten(scene.with(width: width, scale: scale))
        self.laidOut = laidOut
        let variant: SceneLayout.Variant = scene.with(width: width, scale: scale).variant
        let context = LayoutContext(
            container: variant.container, traits: variant.traits, content: laidOut.scrollView.context.content)
        return try LintContext(
            laidOut, view: ScrollView(layout: laidOut.scene.makeLayout(for: variant), context: context))
    }

    /// The scene, laid out with only what the first rows of each layout need.
    private func shorten(_ whole: Scene) throws -> LaidOutScene {
        let lint = try LintContext(linter.layOut(whole))
        var sections: [Section] = whole.sections
        var layouts: Set<[AnyHashable]> = []
        var count: Int = min(sections.count, Self.sectionLimit)
        for index in sections.indices {
            guard let outline = try lint.outline(of: index) else { continue }
            if outline.facts?.cellsPerRow == nil {
                sections[index].items = sections[index].items.shortened(to: Self.itemLimit)
            }
            let layout: [AnyHashable] = [outline.span, outline.facts, Observation.Shape(outline)]
            if layouts.insert(layout).inserted { count = max(count, index + 1) }
        }
        return try linter.layOut(whole.with { $0.replaceSections(with: Array(sections.prefix(count))) })
    }

    private func samples(of lint: LintContext) throws -> [Sample] {
        guard lint.isBuiltIn else { return [try lint.sample(at: ScrollPosition())] }
        return try lint.view.context.itemCounts.indices.compactMap { section in
            try lint.outline(of: section).map(lint.firstRows)
        }
    }
}

extension Sample {
    /// Without the sections whose frames would change if they were measured.
    fileprivate func withoutEstimates(in lint: LintContext) throws -> Sample {
        guard lint.isBuiltIn else { return self }
        var sample: Sample = self
        try sample.elements.removeAll {
            try $0.id.category != .cell || lint.facts(of: $0.id.section)?.sizesCells == true
        }
        return sample
    }
}

extension Scene {
    /// The scene in a view of another width, with the same height and safe area.
    func with(width: Int, scale: Int) -> Scene {
        with { scene in
            scene.resize(to: CGSize(width: CGFloat(width), height: device.size(in: orientation).height))
            scene.device.scale = CGFloat(scale)
        }
    }
}
