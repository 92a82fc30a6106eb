import Foundation
import LayoutshotLayout

/// What the templates of every element of a scene share.
package struct TemplateSetting {
    var library: TemplateLibrary
    var known: KnownFields
    let theme: Theme
    let traits: Traits
    let locale: String
    let translator: Translator
    /// Pixels to a point in the picture, which the limits refer to.
    let scale: CGFloat
    let log: DiagnosticLog
    /// Where the scene was written.
    let span: SourceSpan?

    package init(
        library: TemplateLibrary, known: KnownFields, theme: Theme, traits: Traits, locale: String,
        translator: Translator, scale: CGFloat,
        log: DiagnosticLog, span: SourceSpan?
    ) {
        self.library = library
        self.known = known
        self.theme = theme
        self.traits = traits
        self.locale = locale
        self.translator = translator
        self.scale = scale
        self.log = log
        self.span = span
    }
}
