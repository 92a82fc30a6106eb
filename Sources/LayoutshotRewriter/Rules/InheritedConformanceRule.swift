/// Lets a subclass implement an optional method of a protocol that its superclass adopted.
///
/// Objective-C finds such a method by its name. Swift has by then settled on the protocol's default, and would never call
/// it. So the superclass gains the method, with the default's answer, and the subclass overrides that.
struct InheritedConformanceRule {
    private static let flowProtocols: Set<String> = ["UICollectionViewDelegateFlowLayout"]
    private static let delegateProtocols: Set<String> = flowProtocols.union(["UICollectionViewDelegate"])
    /// The labels that tell apart those of UIKit's methods that can change a picture.
    private static let flowLabels: Set<String> = [
        "sizeForItemAt", "insetForSectionAt", "minimumLineSpacingForSectionAt", "minimumInteritemSpacingForSectionAt",
        "referenceSizeForHeaderInSection", "referenceSizeForFooterInSection",
    ]
    private static let delegateLabels: Set<String> = [
        "shouldHighlightItemAt", "didHighlightItemAt", "didUnhighlightItemAt", "shouldSelectItemAt",
        "shouldDeselectItemAt",
        "didSelectItemAt", "didDeselectItemAt", "willDisplay", "didEndDisplaying", "willDisplaySupplementaryView",
        "didEndDisplayingSupplementaryView", "performPrimaryActionForItemAt",
        "targetContentOffsetForProposedContentOffset", "contextMenuConfigurationForItemsAt",
        "contextMenuConfigurationForItemAt", "willDisplayContextMenu", "willEndContextMenuInteraction",
        "targetIndexPathForMoveOfItemFromOriginalIndexPath", "targetIndexPathForMoveFromItemAt",
    ]
    private static let dataSourceLabels: Set<String> = [
        "viewForSupplementaryElementOfKind", "canMoveItemAt", "moveItemAt",
    ]
    private static let scrollMethods: Set<String> = [
        "scrollViewDidScroll", "scrollViewWillBeginDragging", "scrollViewWillEndDragging", "scrollViewDidEndDragging",
        "scrollViewWillBeginDecelerating", "scrollViewDidEndDecelerating", "scrollViewDidEndScrollingAnimation",
    ]

    let module: AppModule

    func apply() {
        var added: Set<String> = []
        for method in module.declarations where method.keyword == "func" && !method.isOverride && !method.isRefused {
            guard !method.isStatic, !method.isPrivate, let owner = module.owner(of: method) else { continue }
            let own: Set<String> = appProtocols(requiring: method)
            let protocols: Set<String> = own.isEmpty ? Self.libraryProtocols(requiring: method) : own
            let superclasses: [Declaration] = protocols.isEmpty ? [] : Array(module.lineage(of: owner).dropFirst())
            guard let adopter = superclasses.last(where: { adopts($0, oneOf: protocols) }),
                !superclasses.flatMap(module.parts).flatMap(\.members).contains(where: {
                    $0.overrideKey == method.overrideKey
                })
            else { continue }
            method.isOverride = true
            if method.parent === owner { method.file.insert("override ", before: method.keywordIndex) }
            guard added.insert("\(adopter.path).\(method.fullName)").inserted else { continue }
            let fallback: String =
                own.isEmpty
                ? method.forwarder(to: "_DelegateDefaults().\(method.name)")
                : "\(method.forwardingHeader(effects: "throws")) { throw _NotImplemented() }"
            adopter.file.add((adopter.isPublic ? "public " : "") + fallback, to: adopter)
        }
    }

    private func adopts(_ type: Declaration, oneOf protocols: Set<String>) -> Bool {
        module.parts(of: type).contains { !protocols.isDisjoint(with: $0.inheritedNames) }
    }

    private func appProtocols(requiring method: Declaration) -> Set<String> {
        let namesakes: [Declaration] = module.declarationsByName[method.name] ?? []
        return Set(
            namesakes.filter { $0.has("optional") && $0.fullName == method.fullName }.compactMap { $0.parent?.name })
    }

    /// Those of UIKit's protocols that have the method, themselves or by inheritance.
    private static func libraryProtocols(requiring method: Declaration) -> Set<String> {
        if scrollMethods.contains(method.name) { return delegateProtocols.union(["UIScrollViewDelegate"]) }
        guard method.name == "collectionView" || method.name == "numberOfSections" else { return [] }
        let labels: [String] = method.parameters.map(\.label)
        guard method.parameters.first?.type == "UICollectionView" else { return [] }
        if labels == ["in"] || !dataSourceLabels.isDisjoint(with: labels) {
            return ["UICollectionViewDataSource"]
        }
        if labels.count == 3, labels[1] == "layout", flowLabels.contains(labels[2]) { return flowProtocols }
        return labels.count > 1 && delegateLabels.contains(labels[1]) ? delegateProtocols : []
    }
}
