/// A failure to measure or draw. The layer that knows the scene adds the place.
package struct DrawingError: Error, Hashable, Sendable {
    package var message: String
    package var hint: String?
    /// Whether the machine is at fault, as with a missing font, rather than the scene.
    package var isEnvironmental: Bool

    package init(_ message: String, hint: String? = nil, isEnvironmental: Bool = false) {
        self.message = message
        self.hint = hint
        self.isEnvironmental = isEnvironmental
    }
}
