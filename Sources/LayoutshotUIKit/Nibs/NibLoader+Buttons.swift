import Foundation

/// One state of a button, as something whose properties can be set.
final class ButtonState {
    let button: UIButton
    let state: UIControl.State

    init(button: UIButton, state: UIControl.State) {
        self.button = button
        self.state = state
    }
}

extension NibLoader {
    private static let stateProperties: [String: [NibProperty]] = Dictionary(
        grouping: NibProperty.ofButtonState + [
            .init("catalog") { _ in
                ()
            } set: { (_: ButtonState, _: Void) in
            }
        ],
        by: \.name)

    private static let configurationProperties: [String: [NibProperty]] = Dictionary(
        grouping: [
            configuring("style", { _ in () }, set: { _, _ in }),
            configuring("catalog", { _ in () }, set: { _, _ in }),
            configuring("title", { $0.string }, set: { $0.title = $1 }),
            configuring("subtitle", { $0.string }, set: { $0.subtitle = $1 }),
            configuring("image", { $0.image }, set: { $0.image = $1 }),
            configuring("imagePadding", { $0.number }, set: { $0.imagePadding = $1 }),
            configuring("titlePadding", { $0.number }, set: { $0.titlePadding = $1 }),
            configuring("contentInsets", { $0.directionalInsets }, set: { $0.contentInsets = $1 }),
            configuring("baseForegroundColor", { $0.color }, set: { $0.baseForegroundColor = $1 }),
            configuring("baseBackgroundColor", { $0.color }, set: { $0.baseBackgroundColor = $1 }),
            configuring("preferredSymbolConfigurationForImage") {
                $0.symbolConfiguration
            } set: {
                $0.preferredSymbolConfigurationForImage = $1
            },
            configuring("titleFontDescription") {
                $0.font
            } set: { configuration, font in
                configuration.titleTextAttributesTransformer = UIConfigurationTextAttributesTransformer {
                    var attributes: AttributeContainer = $0
                    attributes.font = font
                    return attributes
                }
            },
            choosing(
                "imagePlacement", \.imagePlacement,
                ["leading": .leading, "trailing": .trailing, "top": .top, "bottom": .bottom]),
            choosing("buttonSize", \.buttonSize, ["mini": .mini, "small": .small, "medium": .medium, "large": .large]),
            choosing(
                "cornerStyle", \.cornerStyle,
                [
                    "fixed": .fixed, "dynamic": .dynamic, "small": .small, "medium": .medium, "large": .large,
                    "capsule": .capsule,
                ]),
        ], by: \.name)

    /// False if `element` is neither a state nor a configuration.
    func addPart(_ element: NibElement, to button: UIButton) -> Bool {
        let states: [String: UIControl.State] = [
            "normal": .normal, "highlighted": .highlighted, "selected": .selected, "disabled": .disabled,
            "focused": .focused,
        ]
        if element.tag == "state", let state = states[element.key ?? ""] {
            setProperties(of: ButtonState(button: button, state: state), from: element, using: Self.stateProperties)
            return true
        }
        guard element.tag == "buttonConfiguration" else { return false }
        switch element["style"] ?? "plain" {
        case "plain": button.configuration = .plain()
        case "gray": button.configuration = .gray()
        case "tinted": button.configuration = .tinted()
        case "filled": button.configuration = .filled()
        default: return false
        }
        // Xcode leaves the word "Button" as the normal title behind a configuration, and does not build it in.
        button.setTitle(nil, for: .normal)
        setProperties(of: button, from: element, using: Self.configurationProperties)
        return true
    }

    private static func configuring<Value>(
        _ name: String, _ read: @escaping @MainActor (NibValue) -> Value?,
        set: @escaping @MainActor (inout UIButton.Configuration, Value) -> Void
    ) -> NibProperty {
        NibProperty(name, read) { (button: UIButton, value: Value) in
            guard var configuration = button.configuration else { return }
            set(&configuration, value)
            button.configuration = configuration
        }
    }

    private static func choosing<Value>(
        _ name: String, _ property: WritableKeyPath<UIButton.Configuration, Value>, _ choices: [String: Value]
    ) -> NibProperty {
        configuring(name, { choices[$0.text] }, set: { $0[keyPath: property] = $1 })
    }
}
