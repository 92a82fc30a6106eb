import Foundation
import LayoutshotLayout

/// The content of one item: fields by name, each kept as text.
///
/// Some fields also have a meaning: `id`, `cell`, `selected`, `highlighted`, `itemSize` (`80x60`, in a flow layout),
/// `aspectRatio` (in masonry), and `preferredWidth` and `preferredHeight`, which a cell answers when it is asked to size
/// itself. A string literal is a record with a `title`.
public struct Record: Hashable, Sendable, ExpressibleByDictionaryLiteral, ExpressibleByStringLiteral {
    /// What `{name}` stands for in a template.
    public var fields: [String: String]
    package var span: SourceSpan?

    /// The fields that mean something besides their text.
    package static let reservedFields: [String] = [
        "id", "cell", "selected", "highlighted", "itemSize", "aspectRatio", "preferredWidth", "preferredHeight",
    ]

    /// Creates a record from its fields.
    public init(_ fields: [String: String] = [:]) {
        self.fields = fields
    }

    package init(_ fields: [String: String], span: SourceSpan?) {
        self.fields = fields
        self.span = span
    }

    /// Creates a record from its fields. The last of two with one name wins.
    public init(dictionaryLiteral pairs: (String, String)...) {
        fields = Dictionary(pairs) { $1 }
    }

    /// Creates a record with a `title`.
    public init(stringLiteral title: String) {
        fields = ["title": title]
    }

    /// A field's text; nil when the record lacks it.
    public subscript(name: String) -> String? {
        get { fields[name] }
        set { fields[name] = newValue }
    }

    package var id: String? { nonEmpty("id") }
    package var cell: String? { nonEmpty("cell") }
    package var isSelected: Bool { Scalar.isSet(fields["selected"]) }
    package var isHighlighted: Bool { Scalar.isSet(fields["highlighted"]) }
    package var aspectRatio: CGFloat? { fields["aspectRatio"].flatMap(Scalar.ratio) }
    package var preferredWidth: CGFloat? { fields["preferredWidth"].flatMap(Self.length) }
    package var preferredHeight: CGFloat? { fields["preferredHeight"].flatMap(Self.length) }

    static func preferredField(_ axis: Axis) -> String { axis == .horizontal ? "preferredWidth" : "preferredHeight" }
    func preferredLength(_ axis: Axis) -> CGFloat? { axis == .horizontal ? preferredWidth : preferredHeight }

    /// Written `80x60`, `80, 60` or `[80, 60]`.
    package var itemSize: CGSize? {
        guard let sides = fields["itemSize"]?.split(whereSeparator: "[]x×, ".contains), sides.count == 2,
            let width = Self.length(sides[0]), let height = Self.length(sides[1])
        else { return nil }
        return CGSize(width: width, height: height)
    }

    /// For a data file whose column has a reserved field's name by chance.
    package static func renamingHint(for field: String) -> String {
        "A column named '\(field)' is special; if yours means something else, add 'rename: {\(field): myField}' beside 'from'"
    }

    /// An error for each reserved field whose text does not fit its meaning.
    package var problems: [(field: String, problem: Diagnostic)] {
        [
            problem(with: "itemSize", itemSize != nil, "a width and a height, such as [80, 60] or 80x60"),
            problem(with: "aspectRatio", aspectRatio != nil, "a ratio above 0, such as 1.5, 3/2 or 3:2"),
            problem(with: "preferredWidth", preferredWidth != nil, "points, from 0 to 1e9"),
            problem(with: "preferredHeight", preferredHeight != nil, "points, from 0 to 1e9"),
        ].compactMap { $0 }
    }

    /// A warning when the record lacks the field `name` only because it holds a map or a list there.
    func problemWithWhole(_ name: String, span: SourceSpan?) -> Diagnostic? {
        let prefix: String = name + "."
        guard let part = fields.keys.lazy.filter({ $0.utf8.starts(with: prefix.utf8) }).min() else { return nil }
        return Diagnostic(
            .warning, .unknownField, "the field '\(name)' is empty where it holds a map or a list",
            hint: "name a part of it, such as '\(part)'", span: span)
    }

    private func problem(with name: String, _ isValid: Bool, _ expected: String) -> (
        field: String, problem: Diagnostic
    )? {
        guard !isValid, let text = nonEmpty(name) else { return nil }
        let message: String = "'\(text)' is not a value of \(name)"
        return (name, Diagnostic(.error, .invalidValue, message, hint: "write \(expected)", span: span))
    }

    private func nonEmpty(_ name: String) -> String? {
        fields[name].flatMap { $0.isEmpty ? nil : $0 }
    }

    private static func length(_ text: some StringProtocol) -> CGFloat? {
        Scalar.number(text).flatMap { $0 >= 0 ? $0 : nil }
    }
}
