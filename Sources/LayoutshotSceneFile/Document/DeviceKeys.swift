import Foundation
import LayoutshotLayout
import LayoutshotScene

/// A preset's name, or a screen of any size.
enum DeviceKeys {
    static let device: ValueReader<Device> = preset.orMap(custom).named("device")

    private struct Draft {
        var size: CGSize = .init(width: 320, height: 480)
        var scale: CGFloat = 2
        var safeArea: Insets = .zero
        var name: String?
        /// Nil for a Mac's window.
        var idiom: Idiom? = .phone
    }

    private static let preset: ValueReader<Device> = Read.word(
        "a device", .either([.choice(Device.presets.map(\.name)), .pattern("^mac-", examples: ["mac-900x600"])]),
        hint: "name a preset, or write {width: 320, height: 480}"
    ) { text, node in
        try Device(named: Spelling.match(text, among: Device.presets.map(\.name)) ?? text, span: node.span)
    }

    private static let custom: ValueReader<Device> = form.reader { _ in Draft() }.map { draft, _ in
        guard let idiom = draft.idiom else {
            var window: Device = .macWindow(
                width: draft.size.width, height: draft.size.height, scale: draft.scale, name: draft.name)
            window.safeArea = draft.safeArea
            window.landscapeSafeArea = draft.safeArea
            return window
        }
        return Device(
            width: draft.size.width, height: draft.size.height, scale: draft.scale, safeArea: draft.safeArea,
            name: draft.name, idiom: idiom)
    }

    private static let kind: ValueReader<Idiom?> = .init(.choice(Idiom.allCases.map(\.rawValue) + ["mac"])) {
        node, reading in
        node.scalar?.lowercased() == "mac" ? nil : try Read.idiom.read(node, in: reading)
    }

    /// Pixels to a point, as in `3` or `3x`.
    static let scale: ValueReader<CGFloat> = Read.number(
        Read.Bounds(lowest: Double(LayoutLimits.scales.lowerBound), highest: Double(LayoutLimits.scales.upperBound)),
        units: ["x"])

    private static let safeArea: ValueReader<Insets> = Read.edgeInsets.map { insets, node in
        guard min(insets.top, insets.leading, insets.bottom, insets.trailing) >= 0 else {
            throw node.error("the safe area is negative", hint: "use 0 or more at each edge")
        }
        return insets
    }

    private static let form: Form<Draft> = .init(
        "a device",
        [
            Key("width", Read.positiveLength, "The screen's width in points.", isRequired: true) { $0.size.width = $1 },
            Key("height", Read.positiveLength, "The screen's height in points.", isRequired: true) {
                $0.size.height = $1
            },
            Key("scale", scale, "Pixels to a point. The default is 2.") { $0.scale = $1 },
            Key("safeArea", safeArea, "What the notch and the home indicator cover. The default is nothing.") {
                $0.safeArea = $1
            },
            Key("name", Read.name, "What file names call it. The default is like 320x480.") { $0.name = $1 },
            Key("idiom", kind, "The kind of device. The default is phone.") { $0.idiom = $1 },
        ])
}
