import Foundation

/// What a view from a nib is given in `init(coder:)`.
///
/// UIView's initializer has it fill the view in. So, as on a phone, what a subclass does after `super.init(coder:)`
/// sees the nib's subviews and overrides its settings.
final class NibCoder: NSCoder {
    private var fill: (@MainActor (UIView) -> Void)?

    init(fill: (@MainActor (UIView) -> Void)? = nil) {
        self.fill = fill
        super.init()
    }

    /// Fills in the first view that asks. Apps pass the coder on to views of their own.
    @MainActor
    func decode(into view: UIView) {
        let fill: (@MainActor (UIView) -> Void)? = fill
        self.fill = nil
        fill?(view)
    }

    override var allowsKeyedCoding: Bool { true }
    override func containsValue(forKey key: String) -> Bool { false }
    override func decodeObject(forKey key: String) -> Any? { nil }
    override func decodeBool(forKey key: String) -> Bool { false }
    override func decodeInteger(forKey key: String) -> Int { 0 }
    override func decodeDouble(forKey key: String) -> Double { 0 }
    override func decodeFloat(forKey key: String) -> Float { 0 }
}
