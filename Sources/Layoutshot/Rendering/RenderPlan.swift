import Foundation
import LayoutshotDisplay

/// Every picture that a run is to make, laid out and checked against the limits before the first is drawn.
final class RenderPlan {
    /// One variant of the scene, and the positions it is seen at.
    struct Take {
        let variant: VariantCache.Variant
        let positions: [NamedPosition]

        var scene: Scene { variant.scene }
    }

    let format: PictureFormat
    let options: RenderOptions
    let name: String
    let jobs: Int
    private(set) var takes: [Take] = []
    private(set) var pictureCount: Int = 0
    private(set) var largestPixelCount: Double = 0
    private var pixelCount: Double = 0
    private let variants: VariantCache

    var pageCount: Int { options.isSheet ? 1 : pictureCount }
    var warnings: [Diagnostic] { variants.log.warnings }
    var resources: SceneResources { variants.resources }

    init(_ scene: Scene, format: PictureFormat, options: RenderOptions, inputs: InputFiles) throws {
        guard options.offsets.isEmpty || !options.showsWholeContent else {
            throw LayoutshotError(.unusedOption, "a picture of the whole content takes no offsets")
        }
        self.format = format
        self.options = options
        name = scene.name
        jobs = try SceneResources.jobCount(options.jobs)
        variants = VariantCache(resources: try SceneResources(for: scene, inputs: inputs), log: scene.makeLog())
        for variant in try options.variants.apply(to: scene) { try addTake(of: variant) }
        try RunLimits.checkRun(pixels: pixelCount, allowsLarge: options.allowsLargeRun)
    }

    /// Lays out each picture, or the sheet of them all, in order and on the caller's thread.
    func forEachPage(_ body: (DisplayList) throws -> Void) throws {
        guard !options.isSheet else { return try body(sheet()) }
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
                try body(take, named, laidOut.displayList(of: screen, style: options.style))
            }
        }
    }

    private func addTake(of scene: Scene) throws {
        let (variant, laidOut): (VariantCache.Variant, LaidOutScene) = try variants.plan(scene, scale: options.scale)
        let offsets: [Offset]? = options.showsWholeContent ? [.top] : options.offsets.isEmpty ? nil : options.offsets
        let positions: [NamedPosition] = try laidOut.positions(
            offsets: offsets, sectionOffsets: options.sectionOffsets.inOrder)
        pictureCount += positions.count
        try RunLimits.checkPictureCount(pictureCount)
        if options.isSheet { try RunLimits.checkSheet(pictureCount: pictureCount) }
        if format == .png {
            let size: CGSize = try pictureSize(on: laidOut, at: positions[0].position)
            try RunLimits.checkImage(size: size, scale: laidOut.scale)
            let pixels: Double = RunLimits.pixelCount(size: size, scale: laidOut.scale)
            largestPixelCount = max(largestPixelCount, pixels)
            pixelCount += pixels * Double(positions.count)
        }
        takes.append(Take(variant: variant, positions: positions))
    }

    /// Found by arithmetic, without listing any element.
    private func pictureSize(on laidOut: LaidOutScene, at position: ScrollPosition) throws -> CGSize {
        var size: CGSize = laidOut.scrollView.context.container.size
        if options.showsWholeContent {
            size[laidOut.scrollView.axis] += try laidOut.scrollView.maximumOffset(
                sectionOffsets: position.sectionOffsets)
        }
        return options.style.bezel
            ? laidOut.framed(DisplayList(size: size, scale: laidOut.scale, layers: [])).size : size
    }
}
