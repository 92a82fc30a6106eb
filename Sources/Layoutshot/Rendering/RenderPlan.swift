import Foundation
import LayoutshotDisplay

/// Every picture that a run is to make, laid out and checked against the limits before the first is drawn.
final class RenderPlan {
    /// One variant of the scene, and the positions it is seen at.
    struct Take {
        let scene: Scene
        let positions: [NamedPosition]
    }

    /// A picture, or the sheet of them all.
    struct Page {
        let index: Int
        let list: DisplayList
        /// How far down the content has scrolled, which lets the encoder reuse bands that only moved.
        let scrollPixels: Int
    }

    /// With more variants than this, each is laid out again when its turn comes, so that memory stays bounded.
    private static let keptSceneCount: Int = 8

    let format: PictureFormat
    let options: RenderOptions
    let resources: SceneResources
    let name: String
    let jobs: Int
    private(set) var takes: [Take] = []
    private(set) var pictureCount: Int = 0
    private(set) var largestPixelCount: Double = 0
    private var pixelCount: Double = 0
    private var keptScenes: [Int: LaidOutScene] = [:]
    private let log: DiagnosticLog

    var pageCount: Int { options.isSheet ? 1 : pictureCount }
    var warnings: [Diagnostic] { log.warnings }

    init(_ scene: Scene, format: PictureFormat, options: RenderOptions, inputs: InputFiles) throws {
        guard options.offsets.isEmpty || !options.showsWholeContent else {
            throw LayoutshotError(.unusedOption, "a picture of the whole content takes no offsets")
        }
        self.format = format
        self.options = options
        name = scene.name
        jobs = try SceneResources.jobCount(options.jobs)
        resources = try SceneResources(for: scene, inputs: inputs)
        log = scene.makeLog()
        for variant in try options.variants.apply(to: scene) { try addTake(of: variant) }
        try RunLimits.checkRun(pixels: pixelCount, allowsLarge: options.allowsLargeRun)
    }

    /// Lays out each page in order, on the caller's thread.
    func forEachPage(_ body: (Page) throws -> Void) throws {
        guard !options.isSheet else { return try body(Page(index: 0, list: sheet(), scrollPixels: 0)) }
        var index: Int = 0
        try forEachPicture { _, _, list, screen in
            let scrolled: CGFloat = (screen.contentOffset.y * list.scale).rounded()
            try body(Page(index: index, list: list, scrollPixels: Int(exactly: scrolled) ?? 0))
            index += 1
        }
    }

    func forEachPicture(_ body: (Take, NamedPosition, DisplayList, Screen) throws -> Void) throws {
        for (number, take) in takes.enumerated() {
            let laidOut: LaidOutScene = try keptScenes.removeValue(forKey: number) ?? layOut(for: take.scene)
            for named in take.positions {
                let screen: Screen =
                    try options.showsWholeContent
                    ? laidOut.wholeContent(at: named.position)
                    : laidOut.screen(at: named.position)
                try body(take, named, laidOut.displayList(of: screen, style: options.style), screen)
            }
        }
    }

    private func layOut(for scene: Scene) throws -> LaidOutScene {
        try resources.layOut(scene, scale: options.scale, log: log)
    }

    private func addTake(of scene: Scene) throws {
        let laidOut: LaidOutScene = try layOut(for: scene)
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
        if takes.count < Self.keptSceneCount { keptScenes[takes.count] = laidOut }
        takes.append(Take(scene: scene, positions: positions))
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
