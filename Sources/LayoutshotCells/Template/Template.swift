import Foundation
import LayoutshotLayout

/// What a cell, header, badge or decoration looks like: a tree of text, images, symbols, boxes and stacks.
///
/// The root fills the element's frame. A modifier sets a key of the same node, so their order does not matter, and the
/// last of two wins. `{field}` in a string stands for a field of the item. A string literal names another template.
///
///     Template.vstack([
///         .text("{from}").style(.headline),
///         .text("{subject}").color(.secondaryLabel).lines(2),
///     ]).padding(12).background(.systemBackground).cornerRadius(12)
public struct Template: Sendable, ExpressibleByStringLiteral {
    package enum StackKind: Hashable, Sendable {
        case vertical, horizontal, depth
    }

    package enum Content: Sendable {
        case box
        case text(FieldText)
        /// Text nodes and symbols that wrap as one paragraph.
        case runs([Template])
        case image(FieldText, dark: FieldText? = nil)
        case symbol(FieldText)
        case spacer(minimum: CGFloat)
        case stack(StackKind, [Template])
        /// One of the scene's templates, or a ready-made one.
        case named(FieldText)
        case built(@Sendable (Context) throws -> Template)
    }

    /// When an override applies. Later cases win over earlier ones.
    package enum Situation: String, CaseIterable, Sendable {
        case accessibilitySizes, selected, highlighted
    }

    package var content: Content
    /// Applied in order.
    package var properties: [Property] = []
    /// An override's properties go over the node's, and its content, unless it is a box, replaces the node's.
    package var overrides: [Situation: Template] = [:]
    /// Fields for this node and all inside it, which hide the item's.
    package var arguments: [String: FieldText] = [:]
    /// Values for the fields that are empty here.
    package var defaults: [String: FieldText] = [:]
    package var span: SourceSpan?

    package init(_ content: Content, span: SourceSpan? = nil) {
        self.content = content
        self.span = span
    }

    /// Creates a template by calling `build` for each element that uses it. It must give the same answer every time.
    public init(_ build: @escaping @Sendable (Context) throws -> Template) {
        self.init(.built(build))
    }

    /// Refers to one of the scene's templates, or to a ready-made one.
    public init(stringLiteral name: String) {
        self = .named(name)
    }

    /// The element that a template is being made for.
    public struct Context: Sendable {
        /// The index of the section; -1 for a boundary item of the whole layout.
        public let section: Int
        /// The index of the item in its section.
        public let item: Int
        /// The item's fields, or the section's for a boundary item or a decoration.
        public let fields: [String: String]
        /// Whether the item is selected.
        public let isSelected: Bool
        /// Whether a finger is down on the item.
        public let isHighlighted: Bool
    }
}

extension Template {
    /// Every field that a ready-made template shows or tests.
    package static let readyMadeFields: [String] = {
        let nodes: [Template] = ReadyMade.templates(for: .v26).values.flatMap { $0.nodes ?? [] }
        let tested: [String] = nodes.flatMap(\.properties).compactMap {
            if case .condition(let field, _, _) = $0 { field } else { nil }
        }
        return Set(nodes.flatMap(\.fieldTexts).flatMap(\.fields) + tested).sorted()
    }()
}
