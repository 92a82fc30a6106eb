import Foundation
import Layoutshot

/// Flags that choose how a scene is seen, which several commands share.
extension Flag {
    static let device: Flag = .init(
        "device", .text("NAME", suggestions: Device.presets.map(\.name)),
        help: "A preset from 'layoutshot devices', or a size such as 320x480@3 or mac-900x600")
    static let orientation: Flag = .init(
        "orientation", .cases("WAY", of: Orientation.self), help: "How the device is held")
    static let appearance: Flag = .init("appearance", .cases("MODE", of: Appearance.self), help: "The colours")
    static let direction: Flag = .init(
        "direction", .choice("WAY", LayoutDirection.allCases.map(\.rawValue) + ["auto"]),
        help: "The direction of reading")
    static let textSize: Flag = .init("text-size", .cases("SIZE", of: TextSize.self), help: "The Dynamic Type size")
    static let locale: Flag = .init(
        "locale", .text("TAG", suggestions: ["en", "de", "ar", "pseudo"]),
        help: "The language, such as de or pt-BR; pseudo makes all text long")
    /// Each takes one value; `map(\.asList)` makes them comma lists.
    static let variantAxes: [Flag] = [device, orientation, appearance, direction, textSize, locale]

    static let scale: Flag = .init(
        "scale", .text("N"), help: "Pixels to a point in the picture (default: the device's)")
    static let offset: Flag = .init(
        "offset", .text("OFFSET", suggestions: ["top", "bottom", "pages"]),
        help: "Points scrolled from rest, top, bottom or item:SECTION.ITEM")
    static let sectionOffset: Flag = .init(
        "section-offset", .text("ID=X"), count: .repeated,
        help: "Move a sideways section by points, to page:N or to its end")
    static let crossOffset: Flag = .init(
        "cross-offset", .text("X", suggestions: ["end"]),
        help: "Scroll content that overflows both axes across, by points or to its end")
    static let overscroll: Flag = .init(
        "overscroll", .text("N"), help: "Pull the content N points past the edge at which it rests")
}

extension Arguments {
    func variants() throws -> Variants {
        var variants = Variants(
            devices: try list(.device).map(Device.init(argument:)), orientations: choices(.orientation),
            appearances: choices(.appearance), directions: choices(.direction), textSizes: choices(.textSize),
            locales: list(.locale))
        variants.directionFollowsLocale = list(.direction).contains("auto")
        guard !variants.directionFollowsLocale || variants.directions.isEmpty else {
            throw LayoutshotError(usage: "--direction auto cannot stand in a list", hint: "write auto, or ltr,rtl")
        }
        return variants
    }

    /// `scene` with the variant flags of a command that takes one value for each.
    func applyVariant(to scene: Scene) throws -> Scene { try variants().apply(to: scene)[0] }

    func scale() throws -> CGFloat? {
        let range: ClosedRange<CGFloat> = LayoutLimits.scales
        return try number(.scale, in: Double(range.lowerBound)...Double(range.upperBound)).map { CGFloat($0) }
    }

    func offsets() throws -> [Offset] { try list(.offset).flatMap { try Offset.list(parsing: $0) } }

    func sectionOffsets() throws -> [String: [SectionOffset]] {
        Dictionary(try list(.sectionOffset).map(SectionOffset.assignment).map { ($0, [$1]) }, uniquingKeysWith: +)
    }

    func crossOffsets() throws -> [SectionOffset] {
        try list(.crossOffset).map { try SectionOffset(parsing: $0, span: nil, noun: "cross offset") }
    }

    func overscrolls() throws -> [CGFloat] {
        try list(.overscroll).map { text in
            if let points = Scalar.number(text) { return points }
            throw LayoutshotError(usage: "--overscroll takes a number of points, not '\(text)'", hint: "such as 80")
        }
    }
}
