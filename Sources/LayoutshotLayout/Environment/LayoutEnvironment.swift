import Foundation

/// What a section's layout is chosen from.
public struct LayoutEnvironment: Hashable, Sendable {
    /// The room for a section before its own insets, in points: the view less, across the scroll axis, its content
    /// inset and the layout's `contentInsetsReference`.
    public var containerSize: CGSize
    /// The device and its settings.
    public var traits: Traits

    /// Creates an environment.
    public init(containerSize: CGSize, traits: Traits) {
        self.containerSize = containerSize
        self.traits = traits
    }
}
