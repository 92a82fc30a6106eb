import LayoutshotLayout

/// What arranges a scene's sections.
public enum SceneLayout: Sendable {
    /// A section's own layout replaces the one that this gives it.
    case compositional(CompositionalLayout)
    /// A section's own values replace this layout's.
    case flow(FlowLayout)
    /// Your own layout. It may keep state, so it is made afresh for each device and variant.
    case custom(@Sendable (Variant) throws -> any Layout)

    /// What a layout is being made for.
    public struct Variant: Hashable, Sendable {
        /// The screen.
        public let device: Device
        /// Which way up it is held.
        public let orientation: Orientation
        /// The collection view, with the bars in its safe area.
        public let container: Container
        /// The size classes, text size and other settings.
        public let traits: Traits
    }
}

/// A layout that brings its own item counts, as one with a data source does.
///
/// The scene's sections are cut or padded to match, and their records repeat.
public protocol CountingLayout: Layout {
    /// The number of items in each section; nil to take the scene's.
    var itemCounts: [Int]? { get }
}
