import Foundation
import LayoutshotDisplay
import LayoutshotLayout

extension Resolver {
    func apply(_ lettering: Template.Lettering, to text: inout InheritedTextStyle, in scope: Scope) throws {
        switch lettering {
        case .italic(let isOn): text.isItalic = isOn
        case .underline(let isOn): text.underline = isOn ? TextBlock.Rule() : nil
        case .strikethrough(let isOn): text.strikethrough = isOn ? TextBlock.Rule() : nil
        case .tracking(let points): text.tracking = points
        case .textCase(let textCase): text.textCase = textCase
        case .minimumScaleFactor(let factor): text.minimumScale = factor
        case .shadow(let radius, let offset, let color):
            let old: TextBlock.Shadow = text.shadow ?? .init(color: RGBA.black.faded(to: 0.5), offset: .zero, blur: 3)
            text.shadow = TextBlock.Shadow(
                color: try resolve(color, in: scope) ?? old.color, offset: offset ?? old.offset,
                blur: radius ?? old.blur)
        case .format(let format): text.numbers.format = format
        case .currency(let code):
            text.numbers.currency = code
            if text.numbers.format == .none { text.numbers.format = .currency }
        case .decimals(let count):
            text.numbers.decimals = count
            if text.numbers.format == .none { text.numbers.format = .number }
        }
    }

    /// The one run of a text node.
    func run(of pattern: FieldText, style: NodeStyle, span: SourceSpan?, in scope: Scope) throws -> TextBlock.Run {
        let text: InheritedTextStyle = style.inheritedText
        let filled: String = try string(of: pattern, writing: text.numbers, span: span, in: scope)
        let cased: String =
            switch text.textCase {
            case .none: filled
            case .upper: filled.uppercased(with: Locale(identifier: setting.locale))
            case .lower: filled.lowercased(with: Locale(identifier: setting.locale))
            }
        var look = TextBlock.Style(font: try font(of: style, span: span))
        look.tracking = text.tracking
        look.underline = text.underline
        look.strikethrough = text.strikethrough
        look.shadow = text.shadow
        return TextBlock.Run(cased, style: look)
    }

    /// The runs that one node of a list gives; none when its condition fails.
    func runs(of template: Template, in scope: Scope) throws -> [TextBlock.Run] {
        guard let node = try node(for: template, in: scope) else { return [] }
        switch node.content {
        case .text(let block, let ink):
            return block.styledRuns.map { run in
                var look: TextBlock.Style = run.style
                look.color = look.color ?? ink
                look.background = look.background ?? node.style.background?.colors.first
                return TextBlock.Run(run.string, style: look)
            }
        case .symbol(let image):
            let size: CGSize = image.size(width: nil, height: nil, on: PixelGrid(scale: setting.scale))
            let commands: [Command] = image.commands(
                in: CGRect(origin: .zero, size: size), isMirrored: setting.traits.direction == .rightToLeft)
            var look = TextBlock.Style(font: try font(of: node.style, span: node.span))
            look.background = node.style.background?.colors.first
            look.attachment = TextBlock.Attachment(
                commands, size: size, descent: size.height / 2 - image.baselineBelowCenter)
            return [TextBlock.Run("\u{FFFC}", style: look)]
        // A symbol whose field is empty.
        case .stack(_, let nodes) where nodes.isEmpty: return []
        default:
            throw LayoutshotError(
                .invalidValue, "a run must be text or a symbol", hint: "put other nodes beside the text, in a stack",
                span: node.span)
        }
    }

    func block(of runs: [TextBlock.Run], style: NodeStyle, span: SourceSpan?) throws -> TextBlock {
        let isMirrored: Bool = setting.traits.direction == .rightToLeft
        let alignment: TextBlock.Alignment =
            style.align == .center ? .center : (style.align == .trailing) != isMirrored ? .right : .left
        let block: TextBlock = TextBlock(
            "", font: try font(of: style, span: span), alignment: alignment, lineLimit: style.inheritedText.lines,
            isRightToLeft: isMirrored, language: setting.locale
        ).showing(runs)
        try blamingRecord { try TemplateLimit.check(block.string, span: span) }
        return block
    }
}
