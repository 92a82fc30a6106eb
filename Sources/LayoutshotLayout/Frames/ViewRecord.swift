import Foundation

/// One of the views that an app's cell, header or decoration is made of.
public struct ViewRecord: Hashable, Sendable {
    /// Its `accessibilityIdentifier`, or else the property that holds it, or else its class.
    public let name: String
    /// The name of its class, without the module.
    public let className: String
    /// In points, in the coordinates of the element.
    public let frame: CGRect
    /// The text that it shows, if it shows one.
    public let text: String?

    package init(name: String, className: String, frame: CGRect, text: String?) {
        self.name = name
        self.className = className
        self.frame = frame
        self.text = text
    }

    var json: String {
        "{\"name\": \(JSONText.string(name)), \"class\": \(JSONText.string(className)), "
            + "\"frame\": \(JSONText.numbers(frame.parts)), \"text\": \(text.map(JSONText.string) ?? "null")}"
    }
}
