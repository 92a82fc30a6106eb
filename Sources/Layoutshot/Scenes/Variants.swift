/// The devices and settings to show a scene in. Every combination is taken; an empty list keeps the scene's own value.
public struct Variants: Hashable, Sendable {
    /// The screens.
    public var devices: [Device]
    /// The ways the device is held.
    public var orientations: [Orientation]
    /// Light, dark or both.
    public var appearances: [Appearance]
    /// The directions of reading.
    public var directions: [LayoutDirection]
    /// The Dynamic Type sizes.
    public var textSizes: [TextSize]
    /// The languages, as BCP 47 tags. `pseudo` is the long pseudo-language.
    public var locales: [String] = []
    /// Whether each variant is read in its locale's direction, unless `directions` has any.
    public var directionFollowsLocale: Bool = false

    /// Creates a set of variants in several languages.
    public init(
        devices: [Device] = [], orientations: [Orientation] = [], appearances: [Appearance] = [],
        directions: [LayoutDirection] = [], textSizes: [TextSize] = [], locales: [String]
    ) {
        self.init(
            devices: devices, orientations: orientations, appearances: appearances, directions: directions,
            textSizes: textSizes)
        self.locales = locales
    }

    /// Creates a set of variants.
    public init(
        devices: [Device] = [], orientations: [Orientation] = [], appearances: [Appearance] = [],
        directions: [LayoutDirection] = [], textSizes: [TextSize] = []
    ) {
        self.devices = devices
        self.orientations = orientations
        self.appearances = appearances
        self.directions = directions
        self.textSizes = textSizes
    }

    /// The axes that have more than one value.
    package var varyingAxes: [VariantAxis] {
        zip(VariantAxis.allCases, counts).filter { $1 > 1 }.map(\.0)
    }

    /// `scene` in every combination. The device changes slowest and the locale fastest.
    package func apply(to scene: Scene) throws -> [Scene] {
        _ = try counts.reduce(1) { product, count in
            try RunLimits.checkPictureCount(product, count)
            return product * count
        }
        var scenes: [Scene] = [scene]
        if directionFollowsLocale { scenes[0].directionFollowsLocale = true }
        func vary<Value>(_ key: WritableKeyPath<Scene, Value>, over values: [Value]) {
            guard !values.isEmpty else { return }
            scenes = scenes.flatMap { scene in values.map { value in scene.with { $0[keyPath: key] = value } } }
        }
        vary(\.device, over: devices)
        vary(\.orientation, over: orientations)
        vary(\.appearance, over: appearances)
        vary(\.direction, over: directions)
        vary(\.textSize, over: textSizes)
        vary(\.locale, over: try locales.map(Self.tag))
        return scenes
    }

    private static func tag(_ locale: String) throws -> String {
        if let tag = LanguageTag.normalised(locale) { return tag }
        throw LayoutshotError(
            .invalidValue, "'\(locale.prefix(60))' is not a language tag",
            hint: "write a tag such as en, pt-BR or zh-Hant, or pseudo")
    }

    private var counts: [Int] {
        [devices.count, orientations.count, appearances.count, directions.count, textSizes.count, locales.count].map {
            max($0, 1)
        }
    }
}

/// One way in which variants differ. The raw value is its field in an output pattern.
package enum VariantAxis: String, CaseIterable, Sendable {
    case device, orientation, appearance, direction, textSize, locale

    /// As it is written in a scene file.
    package func value(in scene: Scene) -> String {
        switch self {
        case .device: scene.device.name
        case .orientation: scene.orientation.rawValue
        case .appearance: scene.appearance.rawValue
        case .direction: scene.direction.rawValue
        case .textSize: scene.textSize.rawValue
        case .locale: scene.locale
        }
    }
}
