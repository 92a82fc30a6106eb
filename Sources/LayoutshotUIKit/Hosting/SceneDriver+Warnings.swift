import Foundation
import LayoutshotLayout

// What a scene cannot show.
extension SceneDriver {
    /// Warns when it is the app that scrolls.
    func viewWillScroll() {
        if hasStarted, !isMoving, driver.update == nil, appChanges == nil { warnOfScrolling() }
    }

    func warnOfScrolling() {
        view.host.warnOfNoEffect(
            "setting the content offset", hint: "the scene's `offset` says where the view is scrolled to")
    }

    /// The changes of an app's batch that can be made: with a scene's content, only reloads.
    func admitted(_ items: [UICollectionViewUpdateItem]) -> [UICollectionViewUpdateItem] {
        guard itemCounts != nil, items.contains(where: { $0.updateAction != .reload }) else { return items }
        view.host.warnOfNoEffect(
            "inserting, deleting or moving items", hint: "in a scene, use a timeline's `update` step")
        return []
    }

    /// Wheels and cubes hand their cells an anchor point or a transform of their own, which a template does not apply.
    func warnOfCellGeometry(in attributes: UICollectionViewLayoutAttributes) {
        guard !appOwnsContent, inspectedClasses.insert(ObjectIdentifier(type(of: attributes))).inserted else { return }
        for mirror in sequence(first: Mirror(reflecting: attributes), next: \.superclassMirror)
        where mirror.subjectType != UICollectionViewLayoutAttributes.self {
            for name in mirror.children.compactMap(\.label)
            where ["anchor", "transform", "parallax"].contains(where: { name.lowercased().contains($0) }) {
                view.host.warnOfNoEffect(
                    "\(mirror.subjectType).\(name)",
                    hint: "a cell's apply(_:) is not run; put it in the attributes' own center and transform")
            }
        }
    }

    /// Warns of a still that shows a pull which no finger could make.
    func warnOfStiffEdge(at offset: CGPoint) {
        guard !view.bounces, toldOffset == nil, offsetFromRest(of: offset) < -1 else { return }
        view.host.warn(
            .noEffect, "on a phone this overscroll cannot happen, as the collection view's `bounces` is false",
            hint: "leave the overscroll out, or let the view bounce")
    }
}
