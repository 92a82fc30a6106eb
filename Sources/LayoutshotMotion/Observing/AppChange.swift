import Foundation

/// What an app has done to its own collection view.
package struct AppChange: Sendable {
    /// Where an animated scroll of the app's leads.
    package struct Scroll: Sendable {
        /// Points from rest along the main axis.
        package var offset: CGFloat
        package var crossOffset: CGFloat = 0
        /// The item that it shows, whose section may have to scroll too.
        package var item: UpdateItem.Place?

        package init(offset: CGFloat, item: UpdateItem.Place?) {
            self.offset = offset
            self.item = item
        }
    }

    /// Its batch updates, in order.
    package var batches: [UpdateMap] = []
    /// Whether it reloaded everything, after which items are known by their indexes alone.
    package var isReloaded: Bool = false
    package var hasNewLayout: Bool = false
    /// Whether the view has another size or other insets.
    package var hasNewBounds: Bool = false
    /// Seconds for which the change is animated; 0 when it shows at once.
    package var duration: Double = 0
    package var scroll: Scroll?
    /// How far it has moved the view across the layout's axis at once, in points.
    package var crossShift: CGFloat = 0
    /// An item that it scrolled to at once, whose section may have to scroll too.
    package var revealedItem: UpdateItem.Place?
    /// Whether it has completion handlers to call when the animation is over.
    package var awaitsEnd: Bool = false
    package var selection: [UpdateItem.Place] = []

    package init() {}

    /// Whether the scene must be laid out again.
    var outdatesScene: Bool { !batches.isEmpty || isReloaded || hasNewLayout || hasNewBounds }

    /// Where a section or an item is now; nil if it is gone. A reload leaves each index as it is.
    func newPlace(of old: UpdateItem.Place) -> UpdateItem.Place? {
        batches.reduce(old) { place, batch in place.flatMap(batch.newPlace(of:)) }
    }
}
