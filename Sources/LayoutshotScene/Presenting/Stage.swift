import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// The backdrop and the caption around pictures of one size. They are drawn once, for stills and frames alike.
package struct Stage {
    /// A caption that needs a third line shrinks through these shares of its size.
    private static let captionShares: [CGFloat] = [1, 0.9, 0.8, 0.7, 0.6]

    package let geometry: StageGeometry
    private let scenery: Drawing

    /// A stage of one colour.
    init(_ geometry: StageGeometry, ground: RGBA) {
        self.geometry = geometry
        scenery = Drawing([.fill(Path(rectangle: CGRect(origin: .zero, size: geometry.size)), .solid(ground))])
    }

    /// Nil when there is nothing to add.
    ///
    /// - Parameters:
    ///   - content: The size of the pictures.
    ///   - laidOut: Gives the colours, the fonts and the language.
    ///   - ground: What stands in for a missing backdrop. A clear one becomes the system's background under a caption.
    package init?(
        _ asked: Presentation, around content: CGSize, hasBezel: Bool, of laidOut: LaidOutScene, ground: RGBA
    ) throws {
        let presentation: Presentation = asked.completed(by: laidOut.scene, hasBezel: hasBezel)
        guard presentation != Presentation() else { return nil }
        geometry = try StageGeometry(presentation, around: content, isScreen: !hasBezel)
        let theme: Theme = laidOut.scene.theme
        let plain: RGBA = ground.alpha == 0 && presentation.caption != nil ? theme[.systemBackground] : ground
        let colors: [RGBA] = try presentation.backdrop.map { try Self.colors(of: $0, in: theme) } ?? [plain]
        let angle: Double = presentation.backdrop?.angle ?? 180
        let page = CGRect(origin: .zero, size: geometry.size)
        var commands: [Command] = [.fill(Path(rectangle: page), Paint(gradient: colors, angle: angle, in: page))]
        if let caption = presentation.caption {
            let behind: RGBA = theme[.systemBackground].covered(
                by: Self.color(of: colors, angle: angle, atHeight: geometry.caption.midY / page.height))
            commands.append(
                try Self.command(of: caption, ink: behind.isDark ? .white : .black, in: geometry, of: laidOut))
        }
        scenery = Drawing(commands)
    }

    /// The picture on this stage. It is moved by whole pixels, so it stays as sharp as it was.
    package func present(_ picture: DisplayList) -> DisplayList {
        let grid = PixelGrid(scale: picture.scale)
        let shift = Projection(tx: grid.round(geometry.picture.minX), ty: grid.round(geometry.picture.minY))
        let covers: Bool = geometry.picture.insetBy(dx: -0.001, dy: -0.001).contains(
            CGRect(origin: .zero, size: geometry.size))
        let edge: Path? = covers ? nil : Path(rectangle: CGRect(origin: .zero, size: picture.size))
        return DisplayList(
            size: geometry.size, scale: picture.scale,
            layers: [Layer(.drawing(scenery)), Layer(.group(picture.layers), transform: shift, clip: edge)],
            scrollDistance: picture.scrollDistance)
    }

    private static func colors(of backdrop: Fill, in theme: Theme) throws -> [RGBA] {
        if let problem = backdrop.problem { throw LayoutshotError(.invalidValue, problem) }
        return try backdrop.colors.map { color in
            if let value = try theme.resolve(color) { return value }
            throw LayoutshotError(
                .unknownField, "fields work only inside templates", hint: "give the backdrop a colour")
        }
    }

    /// A gradient's colour on the page's centre line, closely enough to choose between black and white text.
    private static func color(of colors: [RGBA], angle: Double, atHeight share: CGFloat) -> RGBA {
        let along: Double = (0.5 - (Double(share) - 0.5) * cos(angle * .pi / 180)) * Double(colors.count - 1)
        let lower: Int = min(max(Int(along), 0), colors.count - 1)
        return colors[lower].mixed(with: colors[min(lower + 1, colors.count - 1)], along - Double(lower))
    }

    private static func command(of caption: String, ink: RGBA, in geometry: StageGeometry, of laidOut: LaidOutScene)
        throws -> Command
    {
        let scene: Scene = laidOut.scene
        let box: CGRect = geometry.caption
        try TemplateLimit.check(caption, span: nil)
        var block = TextBlock(
            laidOut.translator.show(caption, span: nil), font: TextBlock.Font(size: geometry.captionSize, weight: 700),
            alignment: .center, lineLimit: 2, isRightToLeft: laidOut.isMirrored, language: scene.locale)
        var metrics: TextMetrics = try laidOut.measurements.measure(block, width: box.width, span: nil)
        for share in captionShares.dropFirst() where metrics.isTruncated {
            block.font.size = geometry.captionSize * share
            metrics = try laidOut.measurements.measure(block, width: box.width, span: nil)
        }
        if metrics.isTruncated {
            laidOut.log.add(
                Diagnostic(
                    .warning, .longCaption, "the caption in \(scene.locale) is cut short after two lines",
                    hint: "shorten it"))
        }
        let top: CGFloat = laidOut.grid.round(box.midY - metrics.size.height / 2)
        return .text(block, ink, in: CGRect(x: box.minX, y: top, width: box.width, height: metrics.size.height))
    }
}
