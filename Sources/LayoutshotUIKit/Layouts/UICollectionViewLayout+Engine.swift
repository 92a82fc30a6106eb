import Foundation
import LayoutshotLayout

/// Holds a built-in layout's engine between invalidations.
final class EngineSlot {
    var engine: Engine?
    /// A section provider may ask its own layout for frames, which do not exist yet.
    var isInUse: Bool = false
    /// The app's name for each of the engine's kinds that differs.
    var appKinds: [String: String] = ElementKind.builtIn
    /// By section, for their swipe actions.
    var lists: [Int: UICollectionLayoutListConfiguration] = [:]
}

extension UICollectionViewLayout {
    /// Puts a question to the engine, which is made anew if it is out of date. Nil for a custom layout, and on failure.
    func askEngine<Value>(_ question: (Engine, Viewport) throws -> Value?) -> Value? {
        guard let view = attachedView, !engineSlot.isInUse, view.bounds.width > 0, view.bounds.height > 0 else {
            return nil
        }
        engineSlot.isInUse = true
        defer { engineSlot.isInUse = false }
        return view.host.attempt {
            if engineSlot.engine?.container != view.container {
                engineSlot.engine = try engineLayout(in: view).map { try Engine($0, context: view.driver.context) }
            }
            guard let engine = engineSlot.engine else { return nil }
            let viewport: Viewport = view.driver.viewport
            try engine.placement.prepare(for: viewport)
            return try question(engine, viewport)
        }
    }

    func engineAttributes(of id: ElementID) -> UICollectionViewLayoutAttributes? {
        askEngine { try $0.element(id, viewport: $1).map(raisedAttributes(of:)) }
    }

    /// An instance of `layoutAttributesClass` for one of the engine's elements.
    func raisedAttributes(of element: EngineElement) -> UICollectionViewLayoutAttributes {
        let wanted = Self.layoutAttributesClass as? UICollectionViewLayoutAttributes.Type
        let attributes: UICollectionViewLayoutAttributes = (wanted ?? UICollectionViewLayoutAttributes.self).init(
            _blank: ())
        let kind: String = element.natural.id.kind
        let seen: EngineElement? = engineMirror.map {
            EngineElement(natural: $0.flipped(element.natural), pinned: $0.flipped(element.pinned))
        }
        attributes.adopt(seen ?? element, kind: engineSlot.appKinds[kind] ?? kind)
        return attributes
    }

    /// What reflects the engine's frames for a subclass whose own run from the right.
    var engineMirror: ContentMirror? {
        attachedView?.driver.mirror(contentWidth: engineSlot.engine?.placement.contentSize.width ?? 0)
    }

    /// Whether nothing is overridden, so that the engine's answers need not pass through attributes.
    var isStockLayout: Bool {
        type(of: self) == UICollectionViewFlowLayout.self || type(of: self) == UICollectionViewCompositionalLayout.self
            || type(of: self) == (type(of: self) as? any RenamedLayout.Type)?.renamedClass
    }

    /// A custom layout keeps its frames when the app runs right to left, unless it asks to be flipped.
    var isMirroredInRightToLeft: Bool {
        declaredAxis != nil || flipsHorizontallyInOppositeLayoutDirection && developmentLayoutDirection == .leftToRight
    }
}
