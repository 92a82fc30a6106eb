import Foundation
import LayoutshotLayout

extension Device {
    /// `iphone-se`: 375 x 667 points at 2x.
    public static let iPhoneSE: Device = .init(
        name: "iphone-se", size: CGSize(width: 375, height: 667), scale: 2, idiom: .phone, safeArea: Insets(top: 20),
        landscapeSafeArea: .zero, front: .homeButton, cornerRadius: 0)
    /// `iphone-13-mini`: 375 x 812 points at 3x.
    public static let iPhone13Mini: Device = phone("iphone-13-mini", 375, 812, .notch, top: 50, low: 21, corner: 44)
    /// `iphone-13`: 390 x 844 points at 3x.
    public static let iPhone13: Device = phone("iphone-13", 390, 844, .notch, top: 47, low: 21, corner: 47)
    /// `iphone-14`: 390 x 844 points at 3x.
    public static let iPhone14: Device = phone("iphone-14", 390, 844, .notch, top: 47, low: 21, corner: 47)
    /// `iphone-15`: 393 x 852 points at 3x.
    public static let iPhone15: Device = phone("iphone-15", 393, 852, .island, top: 59, low: 21, corner: 55)
    /// `iphone-15-pro`: 393 x 852 points at 3x.
    public static let iPhone15Pro: Device = phone("iphone-15-pro", 393, 852, .island, top: 59, low: 21, corner: 55)
    /// `iphone-16`: 393 x 852 points at 3x.
    public static let iPhone16: Device = phone("iphone-16", 393, 852, .island, top: 59, low: 21, corner: 55)
    /// `iphone-15-plus`: 430 x 932 points at 3x.
    public static let iPhone15Plus: Device = phone("iphone-15-plus", 430, 932, .island, top: 59, low: 20, corner: 55)
    /// `iphone-15-pro-max`: 430 x 932 points at 3x.
    public static let iPhone15ProMax: Device = phone(
        "iphone-15-pro-max", 430, 932, .island, top: 59, low: 20, corner: 55)
    /// `iphone-16-plus`: 430 x 932 points at 3x.
    public static let iPhone16Plus: Device = phone("iphone-16-plus", 430, 932, .island, top: 59, low: 20, corner: 55)
    /// `iphone-16-pro`: 402 x 874 points at 3x.
    public static let iPhone16Pro: Device = phone("iphone-16-pro", 402, 874, .island, top: 62, low: 20, corner: 62)
    /// `iphone-17`: 402 x 874 points at 3x.
    public static let iPhone17: Device = phone("iphone-17", 402, 874, .island, top: 62, low: 20, corner: 62)
    /// `iphone-17-pro`: 402 x 874 points at 3x.
    public static let iPhone17Pro: Device = phone("iphone-17-pro", 402, 874, .island, top: 62, low: 20, corner: 62)
    /// `iphone-16-pro-max`: 440 x 956 points at 3x.
    public static let iPhone16ProMax: Device = phone(
        "iphone-16-pro-max", 440, 956, .island, top: 62, low: 20, corner: 62)
    /// `iphone-17-pro-max`: 440 x 956 points at 3x.
    public static let iPhone17ProMax: Device = phone(
        "iphone-17-pro-max", 440, 956, .island, top: 62, low: 20, corner: 62)
    /// `iphone-air`: 420 x 912 points at 3x.
    public static let iPhoneAir: Device = phone("iphone-air", 420, 912, .island, top: 68, low: 20, corner: 62)
    /// `ipad-mini`: 744 x 1133 points at 2x.
    public static let iPadMini: Device = pad("ipad-mini", 744, 1133)
    /// `ipad-10`: 820 x 1180 points at 2x.
    public static let iPad10: Device = pad("ipad-10", 820, 1180)
    /// `ipad-air`: 820 x 1180 points at 2x.
    public static let iPadAir: Device = pad("ipad-air", 820, 1180)
    /// `ipad-pro-11-2022`: 834 x 1194 points at 2x.
    public static let iPadPro11From2022: Device = pad("ipad-pro-11-2022", 834, 1194)
    /// `ipad-pro-11`: 834 x 1210 points at 2x.
    public static let iPadPro11: Device = pad("ipad-pro-11", 834, 1210)
    /// `ipad-pro-12-9`: 1024 x 1366 points at 2x.
    public static let iPadPro12Point9: Device = pad("ipad-pro-12-9", 1024, 1366)
    /// `ipad-pro-13`: 1032 x 1376 points at 2x.
    public static let iPadPro13: Device = pad("ipad-pro-13", 1032, 1376)
    /// `apple-tv`: 1920 x 1080 points at 1x, in either orientation.
    public static let appleTV: Device = .init(
        name: "apple-tv", size: CGSize(width: 1920, height: 1080), scale: 1, idiom: .tv,
        safeArea: Insets(horizontal: 80, vertical: 60), landscapeSafeArea: Insets(horizontal: 80, vertical: 60),
        front: .plain, cornerRadius: 0)

    /// Every preset: phones, then tablets, then the television and the Mac.
    public static let presets: [Device] = [
        iPhoneSE, iPhone13Mini, iPhone13, iPhone14, iPhone15, iPhone15Pro, iPhone16, iPhone15Plus, iPhone15ProMax,
        iPhone16Plus, iPhone16Pro, iPhone17, iPhone17Pro, iPhone16ProMax, iPhone17ProMax, iPhoneAir, iPadMini, iPad10,
        iPadAir, iPadPro11From2022, iPadPro11, iPadPro12Point9, iPadPro13, appleTV, mac,
    ]

    /// The preset called `name`, such as `iphone-16`, or a window such as `mac-900x600`.
    public init(named name: String) throws {
        try self.init(named: name, span: nil)
    }

    package init(named name: String, span: SourceSpan?) throws {
        guard let preset = Self.presets.first(where: { $0.name == name }) ?? Self.macWindow(named: name) else {
            throw LayoutshotError(
                .unknownDevice, "there is no device '\(name)'",
                hint: name.hasPrefix("mac")
                    ? "write mac, or a window's size as in mac-900x600"
                    : Suggestion.hint(for: name, among: Self.presets.map(\.name)), span: span)
        }
        self = preset
    }

    /// A device as a command takes it: a name in any case, or a size such as `320x480` or `320x480@3`.
    package init(argument: String) throws {
        let name: String = argument.lowercased()
        self = try Device(size: name) ?? Device(named: name)
    }

    init?(size name: String) {
        guard let size = name.wholeMatch(of: /([0-9.]+)x([0-9.]+)(?:@([0-9.]+)x?)?/), let width = Double(size.1),
            let height = Double(size.2), let scale = Double(size.3 ?? "2")
        else { return nil }
        self.init(width: width, height: height, scale: scale, name: name)
    }

    /// `top` moves to both sides in landscape, where the bottom inset is `low`.
    private static func phone(
        _ name: String, _ width: CGFloat, _ height: CGFloat, _ front: Front, top: CGFloat, low: CGFloat, corner: CGFloat
    ) -> Device {
        Device(
            name: name, size: CGSize(width: width, height: height), scale: 3, idiom: .phone,
            safeArea: Insets(top: top, bottom: 34), landscapeSafeArea: Insets(leading: top, bottom: low, trailing: top),
            front: front, cornerRadius: corner)
    }

    private static func pad(_ name: String, _ width: CGFloat, _ height: CGFloat) -> Device {
        Device(
            name: name, size: CGSize(width: width, height: height), scale: 2, idiom: .pad,
            safeArea: Insets(top: 24, bottom: 20), landscapeSafeArea: Insets(top: 24, bottom: 20), front: .plain,
            cornerRadius: 18)
    }
}
