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
    let content: SceneItems
    let bars: Bars
    var looks: RecentValues<LookKey, ElementLook> = .init(capacity: 2_000)
    /// The background and the bars, by what they show.
    var pageParts: RecentValues<PagePart, Drawing> = .init(capacity: 64)

    var ground: [RGBA]?

    /// What taps have changed. It starts as the scene's.
    package var selection: Selection

    /// The measurers are called only when there is text or an image to measure.
    package init(
        _ scene: Scene, text: any TextMeasurer, images: any ImageMeasurer, scale: CGFloat? = nil,
        log: DiagnosticLog = DiagnosticLog()
    ) throws {
        self.log = log
        self.scale = scale ?? scene.device.scale
        guard LayoutLimits.scales.contains(self.scale) else {
            throw LayoutshotError(
                .limit, "the scale is \(self.scale.text)", hint: "the limits are 0.1 and 8", span: scene.span)
        }
        bars = Bars(of: scene)
        let variant: SceneLayout.Variant = scene.variant
        let layout: any Layout = try scene.makeLayout(for: variant)
        self.scene = try scene.fitted(to: layout)
        selection = self.scene.selection
        let known = KnownFields(of: self.scene)
        let problems: [Diagnostic] = self.scene.problems(known: known)
        guard !problems.contains(where: { $0.severity == .error }) else { throw LayoutshotError(problems) }
        problems.forEach(log.add)
        let setting = Resolver.Setting(
            library: TemplateLibrary(of: scene), known: known, theme: scene.theme, traits: variant.traits,
            locale: scene.locale, scale: self.scale, log: log)
        content = SceneItems(
            scene: self.scene, setting: setting, measurements: MeasurementCache(text: text, images: images, log: log))
        scrollView = try ScrollView(
            layout: layout,
            context: LayoutContext(container: variant.container, traits: variant.traits, content: content, log: log))
    }

    /// What is in view. The position is not clamped, so that it can show an overscroll.
    package func screen(at position: ScrollPosition, includingOffscreen: Bool = false) throws -> Screen {
        try checked(includingOffscreen ? scrollView.allElements(at: position) : scrollView.screen(at: position))
    }

    /// The whole content as one screen, with the carousels where `position` has them.
    package func wholeContent(at position: ScrollPosition) throws -> Screen {
        try checked(scrollView.wholeContent(sectionOffsets: position.sectionOffsets))
    }

    /// Logs what a screen with these elements would, for those that come straight from `scrollView`.
    package func check(_ elements: [LayoutElement]) { content.warnOfUnaskedLengths(of: elements) }

    /// What the element is known by across updates. A badge goes by its cell.
    package func identity(of element: LayoutElement) -> ElementIdentity { content.identity(of: element) }

    /// The fields that the element shows: its item's, or its section's.
    package func record(of element: LayoutElement) -> Record { content.record(of: element) }

    /// Whether the element's item is selected or highlighted.
    package func state(of element: LayoutElement) -> ElementState { content.state(of: element, in: selection) }

    /// Selects or deselects a cell as a finger would.
    package func tap(section: Int, item: Int) throws {
        try scrollView.context.requireItem(section: section, item: item)
        let cell = LayoutElement(.cell(section: section, item: item), frame: .zero)
        selection.tap(identity(of: cell), record: record(of: cell), allowsMultiple: scene.allowsMultipleSelection)
    }

    var grid: PixelGrid { PixelGrid(scale: scale) }
    var isMirrored: Bool { scene.direction == .rightToLeft }

    private func checked(_ screen: Screen) -> Screen {
        content.warnOfUnaskedLengths(of: screen.elements.lazy.map(\.attributes))
        return screen
    }
}
