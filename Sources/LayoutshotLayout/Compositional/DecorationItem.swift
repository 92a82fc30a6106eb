/// A background behind a section, headers and insets included, or behind each of its groups or lines.
public struct DecorationItem: Hashable, Sendable {
    /// Its kind, which must be the only one of that name among the section's decorations.
    public var elementKind: String
    /// Shrinks the frame. Negative insets grow it.
    public var contentInsets: Insets
    /// Higher is nearer the viewer. A compositional section with decorations lifts its cells to 1.
    public var zIndex: Int
    /// Whether there is one behind each top group, or across the view behind each line of a flow layout.
    public var repeatsPerGroup: Bool
    /// The template that draws it; nil for the one named as its kind.
    public var template: String?

    package var span: SourceSpan?
    var list: ListDetails?

    /// Creates a decoration.
    public init(
        _ elementKind: String = "background", contentInsets: Insets = .zero, zIndex: Int = 0,
        repeatsPerGroup: Bool = false, template: String? = nil
    ) {
        self.elementKind = elementKind
        self.contentInsets = contentInsets
        self.zIndex = zIndex
        self.repeatsPerGroup = repeatsPerGroup
        self.template = template
    }
}
