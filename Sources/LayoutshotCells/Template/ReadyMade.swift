import Foundation
import LayoutshotLayout

/// The templates that every scene can name. Each shows whichever of its fields a record has.
struct ReadyMade {
    private static let recent: [String: Template] = ReadyMade(systemVersion: 26).templates
    private static let earlier: [String: Template] = ReadyMade(systemVersion: 18).templates

    /// The list that rows, headers and footers lie in.
    let list: ListMetrics

    /// The templates as they are outside a list.
    static func templates(for os: SystemVersion) -> [String: Template] { os == .v26 ? recent : earlier }

    var templates: [String: Template] {
        let others: [String: Template] = [
            "appRow": appRow, "card": card, "photoTile": photoTile, "chip": chip, "sectionHeader": sectionHeader,
            "countBadge": countBadge,
        ]
        return others.merging(listTemplates) { $1 }
    }

    var title: Template {
        .vstack([
            Template.text("{title}").shown(ifText: "title"),
            Template.text("Item {section}.{item}").shown(ifText: "title", false),
        ])
    }

    var subtitle: Template {
        .text("{subtitle}").style(.subheadline).color(.secondaryLabel).shown(ifText: "subtitle")
    }

    /// The record's `image`, or else art.
    private var picture: Template {
        .zstack([Template.image("{image}").shown(if: "image"), Template.placeholderImage.shown(unless: "image")]).clip()
    }

    private var appRow: Template {
        let sheen: Template = .symbol("{symbol}").size(27).color(.white).width(.fill).height(.fill)
            .background(gradient: ["#ffffff47", .clear])
        let glossy: Template = .zstack([sheen]).background(.tintColor).background("{tint}")
        let art: Template = .zstack([picture.shown(unless: "symbol"), glossy.shown(if: "symbol")])
        let button: Template = .text("{action}").style(.subheadline).weight(.bold).maxTextSize(.xxxLarge).align(.center)
            .color(.tintColor).padding(horizontal: 14, vertical: 5).minWidth(72).background(.tertiarySystemFill)
            .cornerRadius(.capsule).priority(1).shown(if: "action")
        let tile: Template = art.width(60).height(60).cornerRadius(14).clip().border(
            Color.label.opacity(0.08), width: 0.5)
        let words: Template = .vstack(
            spacing: 1, [title.lines(2), subtitle.style(.footnote).accessibilitySizes { $0.lines(0) }]
        ).width(.fill)
        return Template.hstack(spacing: 12, [tile, words, button]).padding(vertical: 8)
            .accessibilitySizes { _ in .vstack(spacing: 8, [.hstack([tile, .spacer(), button]), words]) }
            .selected { $0.background(.quaternarySystemFill).cornerRadius(14) }.highlighted { $0.opacity(0.6) }
    }

    private var card: Template {
        let caption: Template = .vstack(spacing: 2, [title.style(.headline).lines(2), subtitle.lines(2)]).padding(12)
        return Template.vstack([picture.aspectRatio(1.5).height(.fill).priority(-1), caption])
            .background(.secondarySystemGroupedBackground).cornerRadius(16).clip()
            .shadow(radius: 14, offset: CGPoint(x: 0, y: 4), color: "#0000001f")
            .selected { $0.border(.tintColor, width: 3) }.highlighted { $0.opacity(0.75) }
    }

    private var photoTile: Template {
        let caption: Template = .text("{title}").style(.footnote).weight(.semibold).color(.white).width(.fill)
            .padding(Insets(top: 22, leading: 10, bottom: 8, trailing: 10)).background(gradient: [.clear, "#00000080"])
        let tick: Template = .symbol("checkmark").weight(.bold).color(.white).width(24).height(24).padding(5)
            .background(.tintColor).cornerRadius(.capsule).border(.white, width: 1.5)
        return Template.zstack(
            align: .bottom,
            [
                picture, caption.shown(ifText: "title"),
                Template.zstack([tick]).padding(6).alignSelf(.topTrailing).shown(if: "selected"),
            ]
        ).cornerRadius(10).clip().highlighted { $0.opacity(0.7) }
    }

    private var chip: Template {
        Template.zstack([.hstack(spacing: 5, [Template.symbol("{symbol}").shown(if: "symbol"), title])])
            .style(.subheadline).weight(.medium).padding(horizontal: 14, vertical: 8)
            .background(.tertiarySystemFill).cornerRadius(.capsule)
            .selected { $0.background(.tintColor).background("{tint}").color(.white) }.highlighted { $0.opacity(0.6) }
    }

    var sectionTitle: Template {
        .vstack([
            Template.text("{title}").shown(ifText: "title"),
            Template.text("Section {section}").shown(ifText: "title", false),
        ])
    }

    private var sectionHeader: Template {
        let action: Template = .text("{action}").color(.tintColor).priority(1).shown(if: "action")
        let heading: Template = sectionTitle.style(.title2).weight(.bold).lines(0)
        return Template.vstack([
            .hstack(spacing: 12, align: .firstBaseline, [heading.width(.fill), action]), subtitle.lines(0),
        ])
        .padding(vertical: 8).accessibilitySizes { _ in .vstack([heading, subtitle.lines(0), action]) }
    }

    private var countBadge: Template {
        .text("{count}").size(13).weight(.semibold).color(.white).align(.center).padding(horizontal: 2)
            .minWidth(20).minHeight(20).background(.systemRed).cornerRadius(.capsule).shown(if: "count")
    }
}

extension ReadyMade {
    fileprivate init(systemVersion: Int) {
        self.init(list: ListMetrics(.insetGrouped, systemVersion: systemVersion))
    }
}

extension Template {
    /// The templates that every scene can name without defining them.
    public static let readyMadeNames: [String] = ReadyMade.templates(for: .v26).keys.sorted()

    /// Unlike `if`, this shows a title of "0".
    func shown(ifText field: String, _ isPresent: Bool = true) -> Template {
        adding(.presence(field: field, isPresent: isPresent))
    }
}
