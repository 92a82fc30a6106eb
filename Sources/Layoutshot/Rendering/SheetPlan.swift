import Foundation
import LayoutshotCairo
import LayoutshotDisplay

/// Every picture of one or more scenes on one page, each labelled with what sets it apart.
struct SheetPlan {
    /// One for each scene. The first one's fonts and images draw the sheet.
    let plans: [RenderPlan]
    private let size: PixelSize?

    init(_ scenes: [Scene], format: PictureKind, options: RenderOptions, inputs: InputFiles) throws {
        guard !scenes.isEmpty else { throw LayoutshotError(.noScenes, "a sheet needs a scene") }
        try options.presentation.check(scale: options.scale)
        var each: RenderOptions = options
        each.isSheet = true
        each.presentation.size = nil
        func plan() throws -> [RenderPlan] {
            var count: Int = 0
            return try scenes.map { scene in
                let plan: RenderPlan = try scene.reportingErrors {
                    try RenderPlan(scene, format: format, options: each, inputs: inputs)
                }
                count += plan.pictureCount
                try RunLimits.checkSheet(pictureCount: count)
                return plan
            }
        }
        size = options.presentation.size
        if let size {
            // The pictures are laid out again at the sheet's scale, so that their edges fall on its pixels.
            each.scale = try Self.sheet(of: plan(), drawing: false).geometry(in: size).scale
        }
        plans = try plan()
    }

    var pictureCount: Int { plans.reduce(0) { $0 + $1.pictureCount } }

    var warnings: [Diagnostic] {
        var seen: Set<Diagnostic> = []
        return plans.flatMap(\.warnings).filter { seen.insert($0).inserted }
    }

    func write(to name: String, open: @escaping (_ name: String) throws -> PictureWriter.Sink) throws {
        let sheet: Sheet = try Self.sheet(of: plans, drawing: true)
        let list: DisplayList = try size.map(sheet.displayList(in:)) ?? sheet.displayList()
        try plans[0].format.check(size: list.size, scale: list.scale)
        var writer = PictureWriter(plan: plans[0], names: [name], open: open)
        writer.countsPixels = size != nil
        try writer.write { draw in try draw(list) }
    }

    /// - Parameter drawing: False when only the sheet's size is wanted.
    private static func sheet(of plans: [RenderPlan], drawing: Bool) throws -> Sheet {
        var entries: [Sheet.Entry] = []
        for plan in plans {
            let options: RenderOptions = plan.options
            let axes: [VariantAxis] = options.variants.varyingAxes
            let showsOffsets: Bool =
                plan.hasManyPositions || !options.offsets.isEmpty || !plan.takes[0].positions[0].sectionNames.isEmpty
            let isForeign: Bool = drawing && !plan.takes[0].scene.sharesFiles(with: plans[0].takes[0].scene)
            try plan.forEachPicture { take, position, list in
                let traits: [String] = (axes.isEmpty && plans.count == 1 ? [.device] : axes).map {
                    $0.value(in: take.scene)
                }
                let places: [String] =
                    ["offset \(position.name)"] + position.sectionNames.map { "\($0.section) \($0.offset)" }
                entries.append(
                    Sheet.Entry(
                        isForeign ? try flattened(list, by: plan, number: entries.count) : list,
                        label: ((plans.count > 1 ? [plan.name] : []) + traits).joined(separator: " · "),
                        detail: showsOffsets ? places.joined(separator: " · ") : "",
                        isCard: !options.style.bezel || take.stage != nil))
            }
        }
        return Sheet(entries: entries, title: plans.count == 1 ? plans[0].name : nil, columns: columns(of: plans))
    }

    /// A row for each variant, or each of several scenes, when that makes a grid of a sensible shape.
    private static func columns(of plans: [RenderPlan]) -> Int? {
        let rows: [Int] = plans.count > 1 ? plans.map(\.pictureCount) : plans[0].takes.map(\.positions.count)
        guard rows.count > 1, Set(rows).count == 1, (3...12).contains(rows[0]) else { return nil }
        return rows.count <= rows[0] ? rows[0] : nil
    }

    /// A picture as an image, drawn with its own scene's fonts and files, which the sheet's renderer does not have.
    private static func flattened(_ picture: DisplayList, by plan: RenderPlan, number: Int) throws -> DisplayList {
        var png = Data()
        try RunLimits.checkImage(size: picture.size, scale: picture.scale)
        try plan.resources.renderer.writePNG(of: picture, jobs: plan.jobs) { png.append($0) }
        let (width, height): (Int, Int) = try picture.pixelSize
        let box = CGRect(x: 0, y: 0, width: CGFloat(width) / picture.scale, height: CGFloat(height) / picture.scale)
        let image: Command = .image(ImageName("picture \(number)", bytes: png), in: box)
        return DisplayList(size: picture.size, scale: picture.scale, layers: [Layer(.drawing(Drawing([image])))])
    }
}

extension Scene {
    /// Whether one renderer finds the fonts and the images of both.
    fileprivate func sharesFiles(with other: Scene) -> Bool {
        FilePaths.resolve(folder ?? ".") == FilePaths.resolve(other.folder ?? ".") && fonts == other.fonts
            && extraFonts == other.extraFonts
    }
}
