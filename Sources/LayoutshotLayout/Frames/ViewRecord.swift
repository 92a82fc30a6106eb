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
    /// How many views it lies in. A list of records has each view before those inside it.
    package let depth: Int
    /// A hidden view is listed without those inside it.
    package let isHidden: Bool
    /// What decides its look, in words, by the names that its author sets them with. Defaults are left out.
    package let properties: [String: String]

    /// A node of a template has its field or its template for a name, and its kind for a class.
    package init(
        name: String, className: String, frame: CGRect, text: String?, depth: Int = 0, isHidden: Bool = false,
        properties: [String: String] = [:]
    ) {
        self.name = name
        self.className = className
        self.frame = frame
        self.text = text
        self.depth = depth
        self.isHidden = isHidden
        self.properties = properties
    }

    /// Whether its author has given it a name.
    package var isNamed: Bool { name != className }

    var json: String {
        "{\"name\": \(JSONText.string(name)), \"class\": \(JSONText.string(className)), "
            + "\"frame\": \(JSONText.numbers(frame.parts)), \"text\": \(text.map(JSONText.string) ?? "null")}"
    }
}
