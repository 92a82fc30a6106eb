import Foundation

extension Template {
    /// A rectangle that fills what it is offered. It shows only its background, border and shadow.
    public static let box: Template = .init(.box)

    /// Generated art that is fixed by the item's identity.
    public static let placeholderImage: Template = .image("placeholder")

    /// Text in which `{field}` stands for a field and `{{` for a brace.
    public static func text(_ text: String) -> Template { Template(.text(FieldText(text))) }

    /// Text that is shown as it is, braces included, and never translated.
    public static func text(verbatim text: String) -> Template { Template(.text(FieldText(verbatim: text))) }

    /// A PNG, JPEG, WebP, SVG or PDF file, or `placeholder`. It fills what it is offered.
    public static func image(_ path: String) -> Template { Template(.image(FieldText(path))) }

    /// One file for light mode and another for dark mode.
    public static func image(light: String, dark: String) -> Template {
        Template(.image(FieldText(light), dark: FieldText(dark)))
    }

    /// One of `symbolNames`, a form of one, or a file in the scene's `symbolFolder`. It is sized and coloured like text.
    public static func symbol(_ name: String) -> Template { Template(.symbol(FieldText(name))) }

    /// Takes a share of its stack's spare room, and at least `minimum` points.
    public static func spacer(_ minimum: CGFloat = 0) -> Template { Template(.spacer(minimum: minimum)) }

    /// One of the scene's templates, or a ready-made one. Modifiers go over those of its root.
    public static func named(_ name: String) -> Template { Template(.named(FieldText(name))) }

    /// Nodes from top to bottom, `spacing` points apart.
    public static func vstack(spacing: CGFloat = 0, align: Alignment = .fill, _ nodes: [Template]) -> Template {
        Template(.stack(.vertical, nodes)).adding(.spacing(spacing)).align(align)
    }

    /// Nodes from the leading side to the trailing side, `spacing` points apart.
    public static func hstack(spacing: CGFloat = 0, align: Alignment = .center, _ nodes: [Template]) -> Template {
        Template(.stack(.horizontal, nodes)).adding(.spacing(spacing)).align(align)
    }

    /// Nodes from back to front.
    public static func zstack(align: Alignment = .center, _ nodes: [Template]) -> Template {
        Template(.stack(.depth, nodes)).align(align)
    }

    /// Nodes from top to bottom, written with `if` and `for`.
    public static func vstack(
        spacing: CGFloat = 0, align: Alignment = .fill, @Builder _ nodes: () -> [Template]
    ) -> Template {
        vstack(spacing: spacing, align: align, nodes())
    }

    /// Nodes from the leading side to the trailing side, written with `if` and `for`.
    public static func hstack(
        spacing: CGFloat = 0, align: Alignment = .center, @Builder _ nodes: () -> [Template]
    ) -> Template {
        hstack(spacing: spacing, align: align, nodes())
    }

    /// Nodes from back to front, written with `if` and `for`.
    public static func zstack(align: Alignment = .center, @Builder _ nodes: () -> [Template]) -> Template {
        zstack(align: align, nodes())
    }

    /// Collects the nodes of a stack.
    @resultBuilder public enum Builder {
        /// One node.
        public static func buildExpression(_ node: Template) -> [Template] { [node] }
        /// Statements in a row.
        public static func buildBlock(_ parts: [Template]...) -> [Template] { buildArray(parts) }
        /// An `if` with no `else`.
        public static func buildOptional(_ nodes: [Template]?) -> [Template] { nodes ?? [] }
        /// The first branch.
        public static func buildEither(first nodes: [Template]) -> [Template] { nodes }
        /// The second branch.
        public static func buildEither(second nodes: [Template]) -> [Template] { nodes }
        /// A `for` loop.
        public static func buildArray(_ parts: [[Template]]) -> [Template] { Array(parts.joined()) }
    }
}
