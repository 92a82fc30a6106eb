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
        var idiom: Idiom = .phone
    }

    private static let preset: ValueReader<Device> = Read.word(
        "a device", .choice(Device.presets.map(\.name)), hint: "name a preset, or write {width: 320, height: 480}"
    ) { text, node in
        try Device(named: Spelling.match(text, among: Device.presets.map(\.name)) ?? text, span: node.span)
    }

    private static let custom: ValueReader<Device> = form.reader { _ in Draft() }.map { draft, _ in
        Device(
            width: draft.size.width, height: draft.size.height, scale: draft.scale, safeArea: draft.safeArea,
            name: draft.name, idiom: draft.idiom)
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
            Key("idiom", Read.idiom, "The kind of device. The default is phone.") { $0.idiom = $1 },
        ])
}
