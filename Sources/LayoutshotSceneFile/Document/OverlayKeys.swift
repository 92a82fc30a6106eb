import LayoutshotLayout
import LayoutshotScene

/// The top-level `overlays`.
enum OverlayKeys {
    static let overlays: ValueReader<[Overlay]> = form.reader { _ in Overlay(template: .box) }.list

    private static let alignment: ValueReader<Template.Alignment> = TemplateKeys.alignments(except: [.firstBaseline])

    private static let form: Form<Overlay> = .init(
        "an overlay",
        [
            Key("align", alignment, "An edge or a corner inside the bars. The default is bottom.") {
                $0.align = $1
            },
            Key("template", TemplateKeys.reference, "A template's name, or a template.", isRequired: true) {
                $0.template = $1
            },
            Key("margin", Read.insets, "Between the overlay and the bars or the screen's edges.") { $0.margin = $1 },
        ])
}
