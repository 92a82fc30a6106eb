import Foundation
import LayoutshotLayout
import LayoutshotScene

/// The list in an `NSCollectionLayoutSection`.
///
/// As in UIKit, the section's insets and boundary items start as the list's own, and an app may replace them.
struct ListSection {
    let configuration: UICollectionLayoutListConfiguration
    let layout: ListLayout
    let layoutMargins: Insets

    init(_ configuration: UICollectionLayoutListConfiguration) {
        // Templates draw every separator alike, so there they can only be hidden together.
        let rules: ListSeparatorRules? = Host.current.runsCells ? ListSeparatorRules(configuration) : nil
        var list = ListLayout(
            style: configuration.appearance.lowered,
            showsSeparators: configuration.showsSeparators
                && (rules != nil || configuration.separatorConfiguration.bottomSeparatorVisibility != .hidden),
            headerMode: ListLayout.HeaderMode.allCases[configuration.headerMode.rawValue],
            footerMode: ListLayout.FooterMode.allCases[configuration.footerMode.rawValue],
            headerTopPadding: configuration.headerTopPadding)
        list.backgroundColor = configuration.backgroundColor?.lowered
        list.separatorRules = rules.map(OpaqueValue.init)
        layoutMargins = Host.current.variant.container.layoutMargins
        // An app's own collection view has margins of 8, but its lists keep within the screen's.
        if Host.current.runsCells { list.layoutMargins = layoutMargins }
        self.configuration = configuration
        layout = list
        Self.warnOfSettings(in: configuration)
    }

    @MainActor
    func lowered(from section: NSCollectionLayoutSection, with lowering: Lowering) -> SectionLayout {
        let items: [BoundaryItem] = section.boundarySupplementaryItems.map(lowering.boundaryItem)
        var list: ListLayout = layout
        if list.headerMode == .supplementary, !items.contains(where: { $0.elementKind == "header" }) {
            list.headerMode = .none
        }
        if !items.contains(where: { $0.elementKind == "footer" }) { list.footerMode = .none }
        var result = SectionLayout(list: list)
        result.contentInsets = section.contentInsets.lowered.combined(
            with: list.margins(layoutMargins: layoutMargins), by: -)
        result.boundarySupplementaryItems = items
        return result
    }

    private static func warnOfSettings(in list: UICollectionLayoutListConfiguration) {
        var plain = UIListSeparatorConfiguration(listAppearance: list.appearance)
        plain.topSeparatorVisibility =
            list.separatorConfiguration.topSeparatorVisibility == .hidden ? .hidden : .automatic
        plain.bottomSeparatorVisibility = list.separatorConfiguration.bottomSeparatorVisibility
        let usesTemplates: Bool = !Host.current.runsCells
        let settings: [(isUsed: Bool, member: String, hint: String)] = [
            (
                usesTemplates && list.separatorConfiguration != plain, "separatorConfiguration",
                "a template named 'separator' changes their look"
            ),
            (
                usesTemplates && list.itemSeparatorHandler != nil, "itemSeparatorHandler",
                "every row has the list's own separator"
            ),
            (!list.contentHuggingElements.isEmpty, "contentHuggingElements", "a header is as wide as its rows"),
        ]
        for setting in settings where setting.isUsed { Host.current.warnOfNoEffect(setting.member, hint: setting.hint) }
    }
}

extension NSCollectionLayoutSection {
    public static func list(
        using configuration: UICollectionLayoutListConfiguration, layoutEnvironment: any NSCollectionLayoutEnvironment
    ) -> NSCollectionLayoutSection {
        let section = NSCollectionLayoutSection()
        let list = ListSection(configuration)
        section.listSection = list
        section.contentInsets = NSDirectionalEdgeInsets(list.layout.margins(layoutMargins: list.layoutMargins))
        let metrics: ListMetrics = .current(configuration.appearance)
        section.boundarySupplementaryItems = list.layout.boundaryItems(metrics: metrics).map { own in
            let item = NSCollectionLayoutBoundarySupplementaryItem(
                layoutSize: NSCollectionLayoutSize(
                    widthDimension: .init(_dimension: own.width), heightDimension: .init(_dimension: own.height)),
                elementKind: ElementKind.builtIn[own.elementKind] ?? own.elementKind,
                alignment: own.alignment == .top ? .top : .bottom)
            item.pinToVisibleBounds = own.pinToVisibleBounds
            return item
        }
        return section
    }
}

extension UICollectionViewCompositionalLayout {
    public static func list(using configuration: UICollectionLayoutListConfiguration)
        -> UICollectionViewCompositionalLayout
    {
        UICollectionViewCompositionalLayout { _, environment in
            .list(using: configuration, layoutEnvironment: environment)
        }
    }
}
