import Foundation
import LayoutshotLayout

/// Turns the objects of a compositional layout into the engine's descriptions.
@MainActor
struct Lowering {
    let host: Host
    /// Weak, since the slot's engine holds this.
    weak var slot: EngineSlot?

    func section(_ section: NSCollectionLayoutSection, at index: Int) throws -> SectionLayout {
        var result: SectionLayout
        slot?.lists[index] = section.listSection?.configuration
        if let list = section.listSection {
            result = list.lowered(from: section, with: self)
        } else if let group = section.group {
            result = SectionLayout(
                group: item(group), contentInsets: section.contentInsets.lowered,
                boundarySupplementaryItems: section.boundarySupplementaryItems.map(boundaryItem))
        } else {
            throw ValueCheck(section: index).failure("it has no group", hint: "make it with init(group:)")
        }
        result.interGroupSpacing = section.interGroupSpacing
        result.orthogonalScrollingBehavior = section.orthogonalScrollingBehavior.lowered
        result.decorationItems = section.decorationItems.map {
            DecorationItem(kind($0.elementKind), contentInsets: $0.contentInsets.lowered, zIndex: $0.zIndex)
        }
        result.supplementariesFollowContentInsets = section.supplementariesFollowContentInsets
        result.contentInsetsReference = section.contentInsetsReference.lowered
        result.supplementaryContentInsetsReference = section.supplementaryContentInsetsReference.lowered
        result.visibleItemsHandler = section.visibleItemsInvalidationHandler.map { handler(Confined(value: $0)) }
        let feel: UICollectionLayoutSectionOrthogonalScrollingProperties = section.orthogonalScrollingProperties
        if feel.bounce == .never || ![.automatic, .normal].contains(feel.decelerationRate) {
            host.warnOfNoEffect(
                "orthogonalScrollingProperties", hint: "sections always bounce, and slow at the normal rate")
        }
        return result
    }

    func boundaryItem(_ item: NSCollectionLayoutBoundarySupplementaryItem) -> BoundaryItem {
        warnOfSpacing(around: item)
        return BoundaryItem(
            kind(item.elementKind), width: item.size.widthDimension.lowered, height: item.size.heightDimension.lowered,
            alignment: item.alignment.lowered, absoluteOffset: item.offset, extendsBoundary: item.extendsBoundary,
            pinToVisibleBounds: item.pinToVisibleBounds, contentInsets: item.contentInsets.lowered, zIndex: item.zIndex)
    }

    private func item(_ item: NSCollectionLayoutItem) -> LayoutItem {
        LayoutItem(
            (item as? NSCollectionLayoutGroup).map(arrangement) ?? .cell, width: item.size.widthDimension.lowered,
            height: item.size.heightDimension.lowered, contentInsets: item.contentInsets.lowered,
            edgeSpacing: item.edgeSpacing?.lowered ?? EdgeSpacing(), supplementaryItems: item.badges.map(badge))
    }

    private func arrangement(of group: NSCollectionLayoutGroup) -> LayoutItem.Arrangement {
        if let provider = group.itemProvider.map(Confined.init) {
            return .custom(
                CustomFrames { [host] input in
                    try host.run { [size = input.size, insets = input.contentInsets, traits = input.traits] in
                        provider.value(ProvidedEnvironment(size: size, insets: insets, traits: traits)).map(\.lowered)
                    }
                })
        }
        let items: [LayoutItem] = group.subitems.map(item)
        let subitems: Subitems =
            switch group.filling {
            case .cycling: .cycling(items)
            case .dividing(let count): .dividing(items[0], count: .exactly(count))
            case .repeating(let count): .repeating(items[0], count: .exactly(count))
            }
        return .line(group.axis, subitems, spacing: group.interItemSpacing?.lowered ?? .fixed(0))
    }

    private func badge(_ item: NSCollectionLayoutSupplementaryItem) -> SupplementaryItem {
        warnOfSpacing(around: item)
        return SupplementaryItem(
            kind(item.elementKind), width: item.size.widthDimension.lowered, height: item.size.heightDimension.lowered,
            containerAnchor: item.containerAnchor.lowered, itemAnchor: item.itemAnchor?.lowered,
            contentInsets: item.contentInsets.lowered, zIndex: item.zIndex)
    }

    private func handler(_ handler: Confined<NSCollectionLayoutSectionVisibleItemsInvalidationHandler>)
        -> VisibleItemsHandler
    {
        { elements, context in
            elements = try host.run { [elements] in
                let items: [VisibleItem] = elements.map { element in
                    let item = VisibleItem()
                    item.adopt(
                        EngineElement(natural: element, pinned: element),
                        kind: slot?.appKinds[element.id.kind] ?? element.id.kind)
                    return item
                }
                host.viewsMayHaveChanged()
                handler.value(items, context.offset, ProvidedEnvironment(context.environment))
                return items.map(\.loweredElement)
            }
        }
    }

    /// The engine's name for a kind. The app's is remembered for the way back.
    private func kind(_ appKind: String) -> String {
        let kind: String = ElementKind.lowered(appKind)
        slot?.appKinds[kind] = appKind
        return kind
    }

    private func warnOfSpacing(around item: NSCollectionLayoutSupplementaryItem) {
        guard let spacing = item.edgeSpacing?.lowered, spacing != EdgeSpacing() else { return }
        host.warnOfNoEffect("the edgeSpacing of '\(item.elementKind)'", hint: "use its contentInsets or its offset")
    }
}
