import Foundation

extension Scene {
    /// Lays the scene out and tells where everything is. Nothing is drawn.
    ///
    /// The cost follows what is on screen, and what is above it when cells size themselves.
    ///
    /// - Parameters:
    ///   - offset: One position; nil for the scene's own. One past the end is clamped, with a warning.
    ///   - sectionOffsets: How far sections that scroll sideways have moved, by their id or index.
    ///   - includingOffscreen: Whether every element is listed, still as seen at `offset`. That costs O(n).
    /// - Throws: `LayoutshotError`.
    public func frames(
        at offset: Offset? = nil, sectionOffsets: [String: SectionOffset] = [:], includingOffscreen: Bool = false
    ) throws -> Frames {
        try frames(
            at: offset, crossOffset: nil, overscroll: 0, sectionOffsets: sectionOffsets,
            includingOffscreen: includingOffscreen)
    }

    /// The same in content that is scrolled across its axis too, or pulled past an edge.
    ///
    /// - Parameters:
    ///   - offset: One position; nil for the scene's own.
    ///   - crossOffset: One position across the layout's axis; nil for the scene's own.
    ///   - overscroll: Points past the edge at which `offset` rests.
    ///   - sectionOffsets: How far sections that scroll sideways have moved, by their id or index.
    ///   - includingOffscreen: Whether every element is listed.
    /// - Throws: `LayoutshotError`.
    public func frames(
        at offset: Offset? = nil, crossOffset: SectionOffset? = nil, overscroll: CGFloat = 0,
        sectionOffsets: [String: SectionOffset] = [:], includingOffscreen: Bool = false
    ) throws -> Frames {
        try reportingErrors {
            let variants = VariantCache(resources: try SceneResources(for: self), log: makeLog())
            let (variant, planned): (VariantCache.Variant, LaidOutScene) = try variants.plan(self, scale: nil)
            let resting: [NamedPosition] = try planned.positions(
                offsets: offset.map { [$0] }, sectionOffsets: sectionOffsets.mapValues { [$0] }.inOrder)
            let positions: [NamedPosition] = try planned.scrolled(resting, across: crossOffset.map { [$0] } ?? [])
            let isOwn: Bool = offset == nil && sectionOffsets.isEmpty && crossOffset == nil
            // A scene whose own offset is a range starts at the first of them.
            guard positions.count == 1 || isOwn,
                let first = try planned.pulled(Array(positions.prefix(1)), by: [overscroll]).first
            else {
                throw LayoutshotError(
                    .severalOffsets, "frames are listed for one position, but the offsets name \(positions.count)",
                    hint: "give one offset, such as 400, bottom or item:0.3")
            }
            let laidOut: LaidOutScene = try variants.laidOut(variant, at: first.position)
            let screen: Screen = try laidOut.screen(at: first.position, includingOffscreen: includingOffscreen)
            let views: [ElementID: [ViewRecord]] = try laidOut.views(on: screen)
            return Frames(
                screen: screen, warnings: laidOut.log.warnings, diagnostics: laidOut.log.diagnostics, views: views)
        }
    }
}

extension [String: [SectionOffset]] {
    /// Sorted by name, so that a dictionary's order never decides the order of pictures.
    package var inOrder: [(section: String, offset: SectionOffset)] {
        sorted { $0.key < $1.key }.flatMap { section, offsets in offsets.map { (section: section, offset: $0) } }
    }
}
