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
            let isDone: Bool =
                try layout.isStockLayout
                || !offerPreferredAttributes(to: attributes(around: view.bounds), except: &offered)
            view.contentSize = layout.collectionViewContentSize
            if isDone { return try requireUsableContentSize() }
        }
        throw LayoutshotError(
            .invalidLayout, "the layout still changes after \(Self.roundLimit) rounds of self-sizing",
            hint: "look for cells of no height; UIKit reports a recursive layout loop here")
    }

    /// Whether the layout was invalidated. Templates size themselves along the scroll axis.
    private func offerPreferredAttributes(
        to attributes: [UICollectionViewLayoutAttributes], except offered: inout Set<Offer>
    ) throws -> Bool {
        guard content != nil, !layout.isMeasuredByEngine else { return false }
        let context: LayoutContext = context
        var didInvalidate: Bool = false
        for original in attributes where original.plainFrame.overlaps(view.bounds) && !original.isHidden {
            let element: LayoutElement = try element(of: original)
            guard sizing.asked[element.id] != original.size,
                offered.insert(Offer(id: element.id, crossLength: original.size[view.axis.cross])).inserted
            else { continue }
            sizing.asked[element.id] = original.size
            var preferred: UICollectionViewLayoutAttributes = original.duplicateAttributes()
            if view.host.runsCells {
                preferred = try view.viewSizes.preferredAttributes(of: element, fitting: original)
            } else {
                preferred.plainFrame.size = try context.preferredSize(of: element, along: [view.axis]) ?? original.size
            }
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

    /// The engine's form of `attributes`, checked. Any index path will do for an element that is not a cell.
    func element(of attributes: UICollectionViewLayoutAttributes) throws -> LayoutElement {
        var element: LayoutElement = attributes.loweredElement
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
