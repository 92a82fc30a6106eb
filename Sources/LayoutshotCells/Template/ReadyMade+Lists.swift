import Foundation
import LayoutshotLayout

/// The standard row, header and footer of a list.
extension ReadyMade {
    var listTemplates: [String: Template] {
        [
            "listRow": row([title.width(.fill), detail]).accessibilitySizes { _ in
                row([.vstack([title, detail]).width(.fill)])
            },
            "subtitleRow": row([.vstack(spacing: list.subtitleGap, [title, subtitle.lines(0)]).width(.fill), detail]),
            "listHeader": listHeader, "listFooter": listFooter,
        ]
    }

    private var detail: Template { .text("{detail}").color(.secondaryLabel).shown(ifText: "detail") }

    private func row(_ middle: [Template]) -> Template {
        let icon: Template = .symbol("{symbol}").color(.white).background(.tintColor).background("{tint}")
        let leading: [Template] = [
            icon.width(30).height(30).padding(5).cornerRadius(7).size(17).shown(if: "symbol"),
            Template.image("{image}").width(40).height(40).cornerRadius(8).shown(if: "image"),
        ]
        let mark: Template = .symbol("{accessory}").color(.tintColor).weight(.medium).shown(if: "accessory")
        let chevron: Template = .symbol("chevron.forward").style(.footnote).weight(.bold).color(.tertiaryLabel).shown(
            if: "disclosure")
        let words: [Template] = middle.map { $0.padding(vertical: list.row.top - list.pictureMargin) }
        return .hstack(spacing: 14, leading + words + [mark, chevron]).lines(0)
            .padding(horizontal: list.sideMargin, vertical: list.pictureMargin).minHeight(
                .points(list.row.minimumHeight))
    }

    private var listHeader: Template {
        let text: ListMetrics.Text = list.headerText
        return sized(sectionTitle, as: list.header)
            .style(text.style).weight(text.weight).color(text.color)
    }

    private var listFooter: Template {
        let text: ListMetrics.Text = list.footerText
        return sized(.text("{footer}"), as: list.footer).style(text.style).color(text.color)
    }

    private func sized(_ content: Template, as part: ListMetrics.Part) -> Template {
        let alignment: Template.Alignment =
            part.textPosition == 0 ? .topLeading : part.textPosition == 1 ? .bottomLeading : .leading
        return Template.zstack(align: alignment, [content]).lines(0).minHeight(.points(part.minimumHeight))
            .padding(Insets(top: part.top, leading: list.sideMargin, bottom: part.bottom, trailing: list.sideMargin))
    }
}

extension ListMetrics {
    /// The type of a standard header or footer.
    package struct Text {
        package let style: TextStyle
        package let weight: Template.Weight
        package let color: Color
    }

    package var headerText: Text {
        if isRecent { return Text(style: .headline, weight: .semibold, color: .secondaryLabel) }
        if appearance.isSidebar { return Text(style: .title3, weight: .semibold, color: .label) }
        if appearance == .plain { return Text(style: .subheadline, weight: .semibold, color: .secondaryLabel) }
        return footerText
    }

    package var footerText: Text { Text(style: .footnote, weight: .regular, color: .secondaryLabel) }
}
