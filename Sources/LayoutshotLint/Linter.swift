import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene

/// Runs every rule on a scene's variants.
package struct Linter {
    /// The widths that a sweep may cover, in points.
    package static let widthLimits: ClosedRange<Int> = 1...10_000
    /// At how many of a sweep's widths every rule is run.
    private static let fullCheckCount: Int = 6

    let text: any TextMeasurer
    private let images: any ImageMeasurer

    package init(text: any TextMeasurer, images: any ImageMeasurer) {
        self.text = text
        self.images = images
    }

    /// - Parameters:
    ///   - scene: As it was given.
    ///   - variants: The scene as it is to be seen, each with what sets it apart.
    ///   - widths: To sweep, in place of each variant's own.
    package func lint(_ scene: Scene, variants: [(name: String, scene: Scene)], widths: ClosedRange<Int>?) throws
        -> LintReport
    {
        if let widths, widths.clamped(to: Self.widthLimits) != widths {
            throw LayoutshotError(
                .limit,
                "the widths \(widths.lowerBound) to \(widths.upperBound) are beyond the limit of \(Self.widthLimits.text)",
                hint: "320:1366 covers every iPhone and all but the largest iPad")
        }
        // A layout with a data source brings sections that a silence may name.
        let needsSections: Bool =
            !scene.layout.isBuiltIn && (!scene.lint.silences.isEmpty || !scene.lint.viewSilences.isEmpty)
        var collector = try FindingCollector(
            for: needsSections ? (try? layOut(scene))?.scene ?? scene : scene)
        scene.readingWarnings.forEach(collector.note)
        for (name, variant) in variants {
            if let widths {
                try sweep(variant, named: name, over: widths, into: &collector)
            } else {
                try inspect(variant, on: FindingCollector.ObservationPlace(variant: name), into: &collector)
            }
        }
        return collector.report(sweeping: widths)
    }

    func layOut(_ scene: Scene) throws -> LaidOutScene { try LaidOutScene(scene, text: text, images: images) }

    private func sweep(
        _ scene: Scene, named name: String, over widths: ClosedRange<Int>, into collector: inout FindingCollector
    )
        throws
    {
        var sweep = Sweep(of: scene, by: self)
        for width in widths {
            for scale in WidthSet.scales {
                let observations: [Observation] = try sweep.inspect(width: width, scale: scale)
                collector.add(
                    observations, seenIn: scene.with(width: width, scale: scale),
                    on: FindingCollector.ObservationPlace(variant: name, width: (width, scale), isFull: false))
            }
        }
        sweep.columns.notes(for: scene, variant: name).forEach(collector.note)
        guard let narrowest = sweep.widthsWithRoom.first, let widest = sweep.widthsWithRoom.last else { return }
        let narrow: [Int] = sweep.columns.changes.union([narrowest]).sorted()
        let scale: Int = scene.device.scale > 2 ? 3 : 2
        let changed: ArraySlice<Int> = sweep.layoutChanges.prefix(Self.fullCheckCount)
        for width in Set(narrow.prefix(Self.fullCheckCount - 1) + [widest]).union(changed).sorted() {
            try inspect(
                scene.with(width: width, scale: scale),
                on: FindingCollector.ObservationPlace(variant: name, width: (width, scale)),
                into: &collector)
        }
    }

    /// Runs every rule over the whole scroll range.
    private func inspect(
        _ scene: Scene, on place: FindingCollector.ObservationPlace, into collector: inout FindingCollector
    ) throws {
        do {
            var lint = try LintContext(layOut(scene))
            let trimmer = try RepeatTrimmer(of: lint)
            let seen: Scene = trimmer.apply(to: scene)
            if !trimmer.isEmpty { lint = try LintContext(layOut(seen), trimmer: trimmer) }
            try lint.runEveryCheck()
            collector.add(lint.observations, seenIn: seen, on: place)
            let rules = Set<String>(LintRule.allCases.map(\.rawValue) + ViewRule.allCases.map(\.rawValue))
            lint.laidOut.log.warnings.filter { !rules.contains($0.rule) }.forEach(collector.note)
            lint.laidOut.log.diagnostics.filter { $0.has(.partlyChecked) }.forEach(collector.note)
            // What a cell keeps does not depend on the width, so a sweep scrolls at only one.
            guard !collector.hasReuse(of: place.variant), let reuse = try ReuseCheck(seen, seenBy: lint, linter: self)
            else { return }
            collector.add(reuse, seenIn: seen, on: place)
        } catch let error as LayoutshotError {
            var observations: [Observation] = try error.lackOfRoom()
            if place.width == nil, let width = smallestWidthWithRoom(for: scene) {
                observations[0].message += "; the smallest width that works is \(width)"
            }
            collector.add(observations, seenIn: scene, on: place)
        }
    }

    /// In whole points; nil if width is not what is lacking.
    private func smallestWidthWithRoom(for scene: Scene) -> Int? {
        let size: CGSize = scene.device.size(in: scene.orientation)
        let widths: Range<Int> =
            Int(min(size.width, CGFloat(Self.widthLimits.upperBound)))..<Self.widthLimits.upperBound + 1
        let width: Int = firstIndex(in: widths) { width in
            (try? layOut(scene.with { $0.resize(to: CGSize(width: CGFloat(width), height: size.height)) })) != nil
        }
        return widths.contains(width) && CGFloat(width) > size.width ? width : nil
    }
}

extension LayoutshotError {
    /// The error as observations, if it is that there is no room. Any other is thrown again.
    func lackOfRoom() throws -> [Observation] {
        let observations: [Observation] = diagnostics.compactMap(Observation.init).filter { $0.rule == .noRoom }
        guard !observations.isEmpty else { throw self }
        return observations
    }
}

extension Linter {
    /// The most findings that one picture shows.
    private static let cardLimit: Int = 24

    /// A sheet with the screen of each finding, marked, and its words underneath; with none, the scene at rest.
    package func picture(of report: LintReport, title: String) throws -> DisplayList {
        var entries: [Sheet.Entry] = try report.entries.prefix(Self.cardLimit).map { finding in
            let card = try FindingCard(finding, linter: self)
            return Sheet.Entry(try card.displayList(), label: finding.rule.name, detail: card.place)
        }
        if entries.isEmpty, let laidOut = try? layOut(report.scene) {
            entries = [
                Sheet.Entry(try laidOut.displayList(of: laidOut.screen(at: ScrollPosition())), label: "No findings")
            ]
        }
        let count: Int = report.entries.count
        let part: String = count > Self.cardLimit ? ": the first \(Self.cardLimit) of \(count) findings" : ""
        return Sheet(entries: entries, title: title + part, scale: 2).displayList()
    }
}
