import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// The look of an element that has no template. It covers the whole frame, so that the picture shows the layout.
struct Placeholder {
    /// For each section in turn, the two hues that its cells shade between.
    private static let hues: [[RGBA]] = [
        [0x2F7BF5, 0x7C5CF2], [0xE84A8F, 0xF2693A], [0x22A968, 0x12A2C4], [0x8B55F0, 0xD54CC8], [0xF5801F, 0xEE4B52],
    ].map { $0.map(RGBA.init(hex:)) }

    let element: LayoutElement
    let content: ElementContent
    let size: CGSize
    let setting: TemplateSetting

    var template: Template {
        switch element.role {
        case .cell: cell
        case .header: bar(title ?? kindAndSection, style: .headline, color: .label)
        case .footer: bar(shown("footer") ?? kindAndSection, style: .footnote, color: .secondaryLabel)
        case .side: bar(title ?? kindAndSection, style: .subheadline, color: .secondaryLabel)
        case .badge: badge
        case .separator: Template.box.background(.separator)
        case .background:
            element.list.map { Template.box.background($0.ground) }
                ?? Template.box.background(tint(0.07, 0.13)).cornerRadius(corners(upTo: 16)).border(
                    tint(0.2, 0.3), width: 0.5)
        }
    }

    /// An outline with the element's name, in place of any template.
    var wireframe: Template {
        let line: Color = element.role == .cell ? .systemGray : element.role == .badge ? .systemRed : .systemBlue
        switch element.role {
        case .separator: return Template.box.background(.systemGray3)
        case .background: return Template.box.border(.systemGray3).background(Color.systemGray.opacity(0.06))
        default:
            let name: String = element.role == .cell ? indexPath : element.role == .badge ? "" : element.id.kind
            return label(name, style: .footnote).align(.center).color(line).border(line)
                .background(element.role == .cell ? .secondarySystemBackground : .systemBackground)
        }
    }

    private var cell: Template {
        let text: Template = label(title ?? indexPath, style: .subheadline).weight(.semibold).align(.center)
        let shaped: Template = text.cornerRadius(corners(upTo: 10))
        if content.state.isSelected {
            let strong: RGBA = hue.mixed(with: .black, content.state.isHighlighted ? 0.3 : 0.08)
            return shaped.color(.white).background(Color(strong)).border(
                Color(hue.mixed(with: theme[.label], 0.45)), width: 2)
        }
        let boost: Double = content.state.isHighlighted ? 0.28 : 0
        return shaped.color(Color(hue.mixed(with: theme[.label], isDark ? 0.72 : 0.42)))
            .background(gradient: [tint(0.17 + boost, 0.4 + boost), tint(0.26 + boost, 0.31 + boost)], angle: 160)
            .border(tint(0.42, 0.56), width: min(1, shorterSide / 24))
    }

    private var badge: Template {
        let count: String = content.record[element.id.kind] ?? String(content.item &+ 1)
        // Where some items have a field named as the badge's kind, it says which of them show one.
        let isShown: Bool =
            !setting.known.ofItems.contains(element.id.kind) || Scalar.isSet(content.record[element.id.kind])
        guard isShown else { return .box }
        return label(count, style: .caption1, share: 0.6).weight(.semibold).align(.center).color(.white)
            .background(.systemRed).cornerRadius(.capsule)
    }

    /// One that pins is opaque, to hide what passes under it. Any other lets a decoration show through.
    private func bar(_ text: String, style: TextStyle, color: Color) -> Template {
        let isWide: Bool = size.width >= 120 && size.width > size.height
        let words: Template = label(text, style: style).color(color).align(isWide ? .leading : .center).padding(
            horizontal: isWide ? 14 : 2)
        guard element.pinning == nil else { return words.background(Color(light: "#ededf2", dark: "#28282b")) }
        return words.background(Color.systemGray.opacity(isDark ? 0.17 : 0.1)).cornerRadius(corners(upTo: 8))
    }

    /// Text at its style's size, or smaller to suit the frame; nothing where it could not be read.
    private func label(_ text: String, style: TextStyle, share: CGFloat = 0.5) -> Template {
        let letters = CGFloat(min(max(text.count, 1), 8))
        let natural: CGFloat = style.metrics(at: setting.traits.textSize, idiom: setting.traits.idiom).size
        let points: CGFloat = min(natural, size.height * share, (size.width - 4) / (0.66 * letters)).rounded(.down)
        let margin: CGFloat = text.count > 8 ? min(6, size.width / 16) : 0
        return Template.text(verbatim: points < 6 ? "" : text).size(max(points, 1)).adding(.weight(style.weight))
            .lines(text.contains(" ") && element.role == .cell ? 3 : 1).padding(horizontal: margin)
    }

    /// Fixed by identity, so an item keeps its colour when it moves.
    private var hue: RGBA {
        let place: Int = content.identity.section.flatMap { Int($0) } ?? content.section
        let ends: [RGBA] = Self.hues[max(place, 0) % Self.hues.count]
        let id: ItemID = content.identity.item
        let step: Int = element.role != .cell ? 0 : id.name.map { Int(StableHash.of($0) % 24) } ?? id.ordinal % 24
        let share: Double = Double(step <= 12 ? step : 24 - step) / 12
        return ends[0].mixed(with: ends[1], share)
    }

    /// The hue over the system background, opaque so that overlapping elements hide each other.
    private func tint(_ light: Double, _ dark: Double) -> Color {
        Color(theme[.systemBackground].mixed(with: hue, isDark ? dark : light))
    }

    private func shown(_ field: String) -> String? {
        setting.shownValue(of: field, in: content).map(setting.translator.show)
    }

    private func corners(upTo radius: CGFloat) -> Template.Corners { Template.Corners(min(radius, shorterSide / 6)) }

    private var theme: Theme { setting.theme }
    private var isDark: Bool { theme.appearance == .dark }
    private var shorterSide: CGFloat { min(size.width, size.height) }
    private var title: String? { shown("title").flatMap { $0.isEmpty ? nil : $0 } }
    private var indexPath: String { "\(content.section).\(content.item)" }

    private var kindAndSection: String {
        let kind: String = element.id.kind.prefix(1).uppercased() + element.id.kind.dropFirst()
        return content.section < 0 ? kind : "\(kind) \(content.section)"
    }
}

extension Color {
    init(_ color: RGBA) {
        self.init(source: .fixed(color))
    }
}
