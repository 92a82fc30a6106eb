/// A kind of layout mistake. The raw value is its name in reports and in a scene's `lint` key.
public enum LintRule: String, CaseIterable, Hashable, Sendable {
    /// Insets or spacing leave nothing for the items.
    case noRoom = "no-room"
    /// An item is larger than what holds it, or lies outside it.
    case itemExceedsContainer = "item-exceeds-container"
    /// The subitems before one have used up its group.
    case subitemNeverPlaced = "subitem-never-placed"
    /// The background shows through cells that were meant to touch.
    case hairlineGap = "hairline-gap"
    /// A flow layout spaces its last line unlike the others.
    case lastRowSpacing = "last-row-spacing"
    /// Equal shares of a flow layout's line, such as thirds, pass it by a hair, so it holds one item fewer.
    case lineNearlyFits = "line-nearly-fits"
    /// Two elements that were not meant to lie over each other do.
    case overlap
    /// Something is drawn over a pinned element.
    case pinnedOccluded = "pinned-occluded"
    /// A badge reaches past an edge of the content.
    case badgeOutsideContent = "badge-outside-content"
    /// A length is estimated, but nothing sizes itself along it.
    case estimateHasNoEffect = "estimate-has-no-effect"
    /// An estimated element has nothing to measure.
    case estimateUnmeasured = "estimate-unmeasured"
    /// `contentInsets` lie along an estimated axis.
    case insetsIgnored = "insets-ignored"
    /// A section uses an element kind twice. This is always an error, and cannot be silenced.
    case duplicateElementKind = "duplicate-element-kind"
    /// Cells do not repeat with the pages.
    case pagingDrift = "paging-drift"
    /// A section with no items leaves a hole.
    case emptySectionTakesSpace = "empty-section-takes-space"
    /// Text ends in an ellipsis, or is taller than its element.
    case textTruncated = "text-truncated"
    /// No font has some characters.
    case missingGlyph = "missing-glyph"
    /// The layout relies on a rule that no recording of UIKit shows. This is a note, not a finding.
    case unverifiedBehaviour = "unverified-behaviour"
}
