import Foundation
import LayoutshotDisplay

/// Every picture that a run is to make, laid out and checked against the limits before the first is drawn.
final class RenderPlan {
    /// One variant of the scene, and the positions it is seen at.
    struct Take {
        let variant: VariantCache.Variant
        let positions: [NamedPosition]
        /// Nil when the pictures are shown as they are.
        let stage: Stage?

        var scene: Scene { variant.scene }
    }

    let format: PictureKind
    let options: RenderOptions
    let name: String
    let jobs: Int
    private(set) var takes: [Take] = []
    private(set) var pictureCount: Int = 0
    private(set) var largestPixelCount: Double = 0
    private var pixelCount: Double = 0
    private let variants: VariantCache

    /// Whether any variant is seen at more than one position.
    var hasManyPositions: Bool { takes.contains { $0.positions.count > 1 } }
    var warnings: [Diagnostic] { variants.log.warnings }
    var resources: SceneResources { variants.resources }

    init(_ scene: Scene, format: PictureKind, options: RenderOptions, inputs: InputFiles) throws {
        guard options.offsets.isEmpty && options.overscrolls.isEmpty || !options.showsWholeContent else {
            throw LayoutshotError(.unusedOption, "a picture of the whole content takes no offsets and no overscroll")
        }
        guard (1...100).contains(options.quality) else {
            throw LayoutshotError(.limit, "the quality is \(options.quality)", hint: "the limits are 1 and 100")
        }
        try options.presentation.check(scale: options.scale)
        self.format = format
        self.options = options
        name = scene.name
        jobs = try SceneResources.jobCount(options.jobs)
        variants = VariantCache(resources: try SceneResources(for: scene, inputs: inputs), log: scene.makeLog())
        for variant in try options.variants.apply(to: scene) { try addTake(of: variant) }
        try RunLimits.checkRun(pixels: pixelCount, allowsLarge: options.allowsLargeRun)
    }

    /// Lays out each picture in order and on the caller's thread.
    func forEachPage(_ body: (DisplayList) throws -> Void) throws {
        try forEachPicture { _, _, list in try body(list) }
    }

    func forEachPicture(_ body: (Take, NamedPosition, DisplayList) throws -> Void) throws {
        for take in takes {
            for named in take.positions {
                let laidOut: LaidOutScene = try variants.laidOut(take.variant, at: named.position)
                let screen: Screen =
                    try options.showsWholeContent
                    ? laidOut.wholeContent(at: named.position)
                    : laidOut.screen(at: named.position)
                let bare: DisplayList = try laidOut.displayList(of: screen, style: options.style)
                let picture: DisplayList = take.stage?.present(bare) ?? bare
                try body(
                    take, named,
                    format == .jpeg && !options.isSheet ? picture.opaque(in: take.scene.appearance) : picture)
            }
        }
    }

    private func addTake(of scene: Scene) throws {
        let (variant, laidOut): (VariantCache.Variant, LaidOutScene) = try variants.plan(scene, scale: scale(of: scene))
        let offsets: [Offset]? = options.showsWholeContent ? [.top] : options.offsets.isEmpty ? nil : options.offsets
        let resting: [NamedPosition] = try laidOut.positions(
            offsets: offsets, sectionOffsets: options.sectionOffsets.inOrder)
        let positions: [NamedPosition] = try laidOut.pulled(
            laidOut.scrolled(resting, across: options.crossOffsets), by: options.overscrolls)
        pictureCount += positions.count
        try RunLimits.checkPictureCount(pictureCount)
        if options.isSheet { try RunLimits.checkSheet(pictureCount: pictureCount) }
        let stage: Stage? = try stage(on: laidOut, at: positions[0].position)
        if format.hasPixels {
            let size: CGSize = try stage?.geometry.size ?? pictureSize(on: laidOut, at: positions[0].position)
            try format.check(size: size, scale: laidOut.scale)
            let pixels: Double = RunLimits.pixelCount(size: size, scale: laidOut.scale)
            largestPixelCount = max(largestPixelCount, pixels)
            pixelCount += pixels * Double(positions.count)
        }
        takes.append(Take(variant: variant, positions: positions, stage: stage))
    }

    /// A picture of an exact size is laid out at the scale that gives it, so that its edges fall on pixels.
    private func scale(of scene: Scene) throws -> CGFloat? {
        guard options.presentation.size != nil else { return options.scale }
        return try stage(on: resources.layOut(scene), at: ScrollPosition())?.geometry.scale
    }

    private func stage(on laidOut: LaidOutScene, at position: ScrollPosition) throws -> Stage? {
        let hasBezel: Bool = options.style.bezel
        guard options.presentation.completed(by: laidOut.scene, hasBezel: hasBezel) != Presentation() else {
            return nil
        }
        return try Stage(
            options.presentation, around: pictureSize(on: laidOut, at: position), hasBezel: hasBezel, of: laidOut,
            ground: hasBezel ? .clear : laidOut.scene.theme[.systemBackground])
    }

    /// Found by arithmetic, without listing any element.
    private func pictureSize(on laidOut: LaidOutScene, at position: ScrollPosition) throws -> CGSize {
        var size: CGSize = laidOut.pageSize
        if options.showsWholeContent {
            size[laidOut.scrollView.axis] += try laidOut.scrollView.maximumOffset(
                sectionOffsets: position.sectionOffsets)
        }
        return options.style.bezel
            ? laidOut.framed(DisplayList(size: size, scale: laidOut.scale, layers: [])).size : size
    }
}
