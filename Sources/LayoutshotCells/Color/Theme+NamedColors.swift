import LayoutshotLayout

extension Color {
    /// Refers to one of the scene's `colors`.
    package init(named name: String, span: SourceSpan?) {
        self.init(source: .text(FieldText(name, span: span)))
    }
}

extension Theme {
    /// The colour that `text` spells or names, and the theme in which to resolve it.
    func color(spelt text: String, span: SourceSpan?) throws -> (color: Color, theme: Theme) {
        guard let named = colors[text] else {
            return (
                Color(source: try Color.requireSource(spelt: text, span: span, ownNames: colors.keys.sorted())), self
            )
        }
        guard !enclosingColors.contains(text), enclosingColors.count < TemplateLimit.depth else {
            throw LayoutshotError(
                .invalidColor,
                enclosingColors.contains(text)
                    ? "the colour '\(text)' is defined by itself"
                    : "colours name each other deeper than the limit of \(TemplateLimit.depth)",
                hint: (enclosingColors + [text]).suffix(8).joined(separator: " is "), span: span)
        }
        var inner: Theme = self
        inner.enclosingColors.append(text)
        return (named, inner)
    }

    /// What is wrong with a name for one of the scene's colours.
    package static func problem(withColorName name: String, span: SourceSpan?) -> Diagnostic? {
        let isTaken: Bool = SystemColor(rawValue: name) != nil
        guard isTaken || name.isEmpty || name.contains(where: "#{},".contains) else { return nil }
        return Diagnostic(
            .error, .invalidColor, isTaken ? "UIKit has a colour named '\(name)'" : "'\(name)' cannot name a colour",
            hint: "choose a name of your own, such as brand", span: span)
    }
}
