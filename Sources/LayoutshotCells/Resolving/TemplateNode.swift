import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// A template's node for one element: fields filled in, state applied, colours and fonts chosen.
final class TemplateNode {
    enum Content {
        case box
        case text(TextBlock, RGBA)
        case image(ImageName)
        case art(Artwork)
        case symbol(SymbolImage)
        case spacer(minimum: CGFloat)
        case stack(Template.StackKind, [TemplateNode])
    }

    let content: Content
    let style: NodeStyle
    let span: SourceSpan?
    var label: NodeLabel = .init()
    /// How keen it is on spare room along each axis.
    let flexibility: PerAxis<Flexibility>
    /// Earlier answers, which keep nested stacks from taking exponential time.
    var sizes: [Offer: CGSize] = [:]
    var baselines: [CGSize: CGFloat?] = [:]

    init(_ content: Content, style: NodeStyle, span: SourceSpan?) {
        self.content = content
        self.style = style
        self.span = span
        flexibility = PerAxis { Flexibility(of: content, style: style, along: $0) }
    }
}

extension Template.StackKind {
    /// The axis that its nodes follow; nil when they lie over each other.
    var axis: Axis? { self == .depth ? nil : self == .vertical ? .vertical : .horizontal }

    /// The default first.
    package var alignments: [Template.Alignment] {
        switch self {
        case .vertical: [.fill, .leading, .center, .trailing]
        case .horizontal: [.center, .top, .bottom, .firstBaseline, .fill]
        case .depth: [.center] + Template.Alignment.allCases.filter { $0 != .center && $0 != .firstBaseline }
        }
    }
}
