import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// One scene in one variant, laid out and ready to be looked at from any position. It belongs to one thread at a time.
package final class LaidOutScene {
    /// With the sections of a layout that brings its own counts.
    package let scene: Scene
    /// Gives screens. Its context holds the container and the traits.
    package let scrollView: ScrollView
    /// Warnings from layout, offsets and drawing, so far.
    package let log: DiagnosticLog
    /// Pixels to a point in pictures. Layout always uses the device's.
    package let scale: CGFloat
    /// The object that placed the elements.
    package let layout: any Layout
    let items: SceneItems
    /// Sizes and draws the elements: the templates, unless the layout brought a renderer of its own.
    let cells: any CellRenderer
    let wireframes: any CellRenderer
    let measurements: MeasurementCache
    let bars: Bars
    let translator: Translator
    /// The scene's bars in its language. An app's own have been translated by the app.
    private(set) lazy var chrome: Chrome? = hostedPage == nil ? scene.chrome?.translated(by: translator) : scene.chrome
    /// An app's views around the collection view.
    let hostedPage: (any HostedPage)?
    /// The background and the bars, by what they show.
    var pageParts: RecentValues<PagePart, Drawing> = .init(capacity: 64)
    /// The colours of the background, once they have been asked for.
    var ground: [RGBA]?
    let overlayRenderer: OverlayRenderer
    /// The looks of the scene's overlays, once they have been asked for.
    var overlayLooks: [ElementLook]?
    let measurers: (text: any TextMeasurer, images: any ImageMeasurer)

    /// The measurers are called only when there is text or an image to measure.
    ///
    /// - Parameters:
    ///   - existing: A layout object to use again; nil to have the scene make one.
    ///   - measured: A scene with the same templates and traits, whose sizes need not be measured again.
    package init(
        _ scene: Scene, text: any TextMeasurer, images: any ImageMeasurer, scale: CGFloat? = nil,
        log: DiagnosticLog = DiagnosticLog(), layout existing: (any Layout)? = nil,
        measured: LaidOutScene? = nil
    ) throws {
        self.log = log
        measurers = (text, images)
        self.scale = scale ?? scene.device.scale
        guard LayoutLimits.scales.contains(self.scale) else {
            throw LayoutshotError(
                .limit, "the scale is \(self.scale.text)", hint: "the limits are 0.1 and 8", span: scene.span)
        }
        let variant: SceneLayout.Variant = scene.variant
        measurements = MeasurementCache(text: text, images: images, symbols: scene.ownSymbols, log: log)
        layout = try existing ?? scene.makeLayout(for: variant)
        let attachment: LayoutAttachment = try scene.attaching(layout, measurers: measurements, scale: self.scale)
        self.scene = attachment.scene
        hostedPage = attachment.page
        bars = Bars(of: self.scene)
        let known: KnownFields = self.scene.knownFields
        let problems: [Diagnostic] = self.scene.problems(known: known)
        guard !problems.contains(where: { $0.severity == .error }) else { throw LayoutshotError(problems) }
        problems.forEach(log.add)
        translator = self.scene.makeTranslator(log: log)
        let setting = TemplateSetting(
            library: scene.templateLibrary, known: known, theme: scene.theme, traits: variant.traits,
            locale: scene.locale, translator: translator, scale: self.scale, log: log, span: scene.span)
        items = SceneItems(self.scene.sections)
        cells = attachment.cells ?? TemplateCellRenderer(items: items, setting: setting, measurements: measurements)
        if let earlier = measured?.cells as? TemplateCellRenderer {
            (cells as? TemplateCellRenderer)?.takeSizes(from: earlier)
        }
        wireframes = TemplateCellRenderer(
            items: items, setting: setting, measurements: measurements, drawsWireframes: true)
        overlayRenderer = OverlayRenderer(setting: setting, measurements: measurements)
        let content = RenderedContent(items: items, cells: cells)
        let context = LayoutContext(
            container: hostedPage?.container ?? variant.container, traits: variant.traits, content: content, log: log)
        scrollView = try ScrollView(layout: layout, context: context, surround: hostedPage?.surround ?? .zero)
        self.scene.underlapProblem(scrolling: scrollView.axis).map(log.add)
    }

    /// The size of a picture of one screen, in points.
    package var pageSize: CGSize {
        PerAxis { scrollView.context.container.size[$0] + scrollView.surround.sum($0) }.size
    }

    /// Another scene, laid out with the measurers, the scale and the log of this one.
    package func layOut(_ next: Scene, layout: (any Layout)?, keepingSizes: Bool) throws -> LaidOutScene {
        try LaidOutScene(
            next, text: measurers.text, images: measurers.images, scale: scale, log: log, layout: layout,
            measured: keepingSizes ? self : nil)
    }

    /// What is in view. The position is not clamped, so that it can show an overscroll.
    package func screen(at position: ScrollPosition, includingOffscreen: Bool = false) throws -> Screen {
        try checked(includingOffscreen ? scrollView.allElements(at: position) : scrollView.screen(at: position))
    }

    /// The whole content as one screen, with the carousels where `position` has them.
    package func wholeContent(at position: ScrollPosition) throws -> Screen {
        try checked(scrollView.wholeContent(sectionOffsets: position.sectionOffsets, crossOffset: position.crossOffset))
    }

    /// Logs what a screen with these elements would, for those that come straight from `scrollView`.
    package func check(_ elements: [LayoutElement]) { cells.check(elements) }

    /// What the element is known by across updates. A badge goes by its cell.
    package func identity(of element: LayoutElement) -> ElementIdentity { items.identity(of: element) }

    /// The fields that the element shows: its item's, or its section's.
    package func record(of element: LayoutElement) -> Record { items.record(of: element) }

    /// Whether the element's item is selected or highlighted.
    package func state(of element: LayoutElement, in selection: Selection) -> ElementState {
        items.state(of: element, in: selection)
    }

    var grid: PixelGrid { PixelGrid(scale: scale) }
    var isMirrored: Bool { scene.direction == .rightToLeft }

    private func checked(_ screen: Screen) -> Screen {
        cells.check(screen.elements.lazy.map(\.attributes))
        return screen
    }
}
