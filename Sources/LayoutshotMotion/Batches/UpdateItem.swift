/// One insertion, deletion, move or reload, as `UICollectionViewUpdateItem` describes it.
package struct UpdateItem: Hashable, Sendable {
    package struct Place: Hashable, Sendable {
        package var section: Int
        /// Nil for the whole section.
        package var item: Int?

        package init(section: Int, item: Int? = nil) {
            self.section = section
            self.item = item
        }
    }

    /// Nil for an insertion.
    package var before: Place?
    /// Nil for a deletion and for a reload.
    package var after: Place?
    /// Whether what is at `before` stays and gets new content.
    package var isReload: Bool

    package init(before: Place? = nil, after: Place? = nil, isReload: Bool = false) {
        self.before = before
        self.after = after
        self.isReload = isReload
    }
}
