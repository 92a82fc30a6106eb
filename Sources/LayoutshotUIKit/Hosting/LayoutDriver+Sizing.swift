import Foundation
import LayoutshotLayout

/// How far a custom layout's elements have been offered their preferred sizes.
struct SizingProgress {
    /// The size that each element was last found to be content with.
    var asked: [ElementID: CGSize] = [:]
    /// Everything before this content offset has been on screen.
    var frontier: CGFloat = -.infinity
    var layoutListens: Bool = false
    /// The viewport that the engine had measured up to at the last pass.
    var engineViewport: Viewport?
}

extension LayoutDriver {
    /// An element is offered its preferred size once a pass, unless its room changes.
    private struct Offer: Hashable {
        let id: ElementID
        let crossLength: CGFloat
    }

    /// Each round measures at least one more element, so only a layout that keeps bringing new ones in reaches this.
    private static let roundLimit: Int = 1_000

    /// Prepares the layout and offers it preferred attributes until what is on screen stops changing.
    func settle() throws {
        if layout.isMeasuredByEngine, layout is UICollectionViewFlowLayout, isValid, sizing.engineViewport != viewport {
            // The engine measures as the view moves, which in UIKit invalidates a subclass's own caches.
            invalidate { $0.keepFlowMetrics(andAttributes: true) }
        }
        sizing.engineViewport = viewport
        var offered: Set<Offer> = []
        for _ in 0..<Self.roundLimit {
            prepareIfNeeded()
            try requireUsableContentSize()
            let isDone: Bool = try !offerPreferredAttributes(to: visibleAttributes(), except: &offered)
            view.contentSize = layout.collectionViewContentSize
            if isDone { return try requireUsableContentSize() }
        }
        throw LayoutshotError(
            .invalidLayout, "the layout still changes after \(Self.roundLimit) rounds of self-sizing",
            hint: "look for cells of no height; UIKit reports a recursive layout loop here")
    }

    /// What a custom layout or a subclass has on screen. The built-in layouts size and animate their own elements.
    func visibleAttributes() -> [UICollectionViewLayoutAttributes] {
        guard !layout.isStockLayout else { return [] }
        return attributes(around: view.bounds).filter { $0.plainFrame.overlaps(view.bounds) && !$0.isHidden }
    }

    /// One round of self-sizing, which leaves alone whatever it brings into view.
    func offerPreferredAttributes(to attributes: [UICollectionViewLayoutAttributes]) throws {
        var offered: Set<Offer> = []
        _ = try offerPreferredAttributes(to: attributes, except: &offered)
        prepareIfNeeded()
    }

    /// Whether the layout was invalidated.
    private func offerPreferredAttributes(
        to attributes: [UICollectionViewLayoutAttributes], except offered: inout Set<Offer>
    ) throws -> Bool {
        guard content != nil, !layout.isMeasuredByEngine else { return false }
        var didInvalidate: Bool = false
        for original in attributes {
            let element: LayoutElement = try element(of: original)
            guard sizing.asked[element.id] != original.size,
                offered.insert(Offer(id: element.id, crossLength: original.size[view.axis.cross])).inserted
            else { continue }
            sizing.asked[element.id] = original.size
            let preferred: UICollectionViewLayoutAttributes = try preferredAttributes(for: original, of: element)
            let answer: Bool? = view.answer {
                layout.shouldInvalidateLayout(forPreferredLayoutAttributes: preferred, withOriginalAttributes: original)
            }
            if answer != nil { sizing.layoutListens = true }
            guard answer == true else { continue }
            layout.invalidateLayout(
                with: layout.invalidationContext(
                    forPreferredLayoutAttributes: preferred, withOriginalAttributes: original))
            sizing.asked[element.id] = preferred.size
            didInvalidate = true
        }
        // A layout that takes no notice of sizes needs no record of them.
        if !sizing.layoutListens { sizing.asked = [:] }
        return didInvalidate
    }

    /// What an element would like its attributes to be.
    private func preferredAttributes(for original: UICollectionViewLayoutAttributes, of element: LayoutElement) throws
        -> UICollectionViewLayoutAttributes
    {
        if view.host.runsCells { return try view.viewSizes.preferredAttributes(of: element, fitting: original) }
        let preferred: UICollectionViewLayoutAttributes = original.duplicateAttributes()
        preferred.plainFrame.size = try templateSize(of: element)
        return preferred
    }

    /// A template's size on both axes. Most layouts take only its length along the scroll axis, so that is the length
    /// in the room that the layout gave. Text wraps there, but a single line may ask for more.
    private func templateSize(of element: LayoutElement) throws -> CGSize {
        let context: LayoutContext = context
        var fitted: LayoutElement = element
        fitted.frame.size = try context.preferredSize(of: element, along: [view.axis]) ?? element.frame.size
        let across: CGSize = try context.preferredSize(of: fitted, along: [view.axis.cross]) ?? fitted.frame.size
        guard view.axis == .vertical, element.frame.width < view.bounds.width else { return across }
        var roomy: LayoutElement = fitted
        roomy.frame.size.width = view.bounds.width
        let natural: CGSize? = try context.preferredSize(of: roomy, along: [.horizontal, .vertical])
        return natural.flatMap { $0.height == across.height && $0.width < roomy.frame.width ? $0 : nil } ?? across
    }

    /// The engine's form of `attributes`, checked. Any index path will do for an element that is not a cell.
    func element(of attributes: UICollectionViewLayoutAttributes) throws -> LayoutElement {
        var element: LayoutElement = flipped(attributes.loweredElement)
        if element.id.category != .cell, element.id.section >= view.itemCounts.count {
            element.id.item &+= element.id.section
            element.id.section = ElementID.wholeLayout
        }
        try element.validate(itemCounts: view.itemCounts)
        return element
    }

    private func requireUsableContentSize() throws {
        guard !(abs(view.contentSize.width) <= 1e15 && abs(view.contentSize.height) <= 1e15) else { return }
        throw LayoutshotError(
            .invalidLayout, "collectionViewContentSize is \(view.contentSize.width) x \(view.contentSize.height)",
            hint: "look for a division by zero")
    }
}
