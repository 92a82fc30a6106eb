import Foundation
import LayoutshotLayout

extension Device {
    /// `mac`: a window whose content is 1000 x 640 points at 2x.
    public static let mac: Device = macWindow(width: 1000, height: 640, name: "mac")

    /// A Mac's window. The size is that of its content, below the title bar. It is named like `mac-900x600`.
    ///
    /// Its idiom is `pad`, as that of an iPad app on a Mac is.
    public static func macWindow(width: CGFloat, height: CGFloat, scale: CGFloat = 2, name: String? = nil) -> Device {
        var window = Device(width: width, height: height, scale: scale, idiom: .pad)
        window.name = name ?? "mac-" + window.name
        window.front = .window
        window.cornerRadius = 12
        return window
    }

    /// Whether it is a window on a Mac, which has a pointer and does not turn.
    public var isMac: Bool { front == .window }

    /// The window that a name such as `mac-900x600` or `mac-900x600@1` stands for.
    static func macWindow(named name: String) -> Device? {
        guard name.hasPrefix("mac-"), let plain = Device(size: String(name.dropFirst("mac-".count))),
            min(plain.size.width, plain.size.height) > 0
        else { return nil }
        return macWindow(
            width: plain.size.width, height: plain.size.height, scale: plain.scale,
            name: name.contains("@") ? name : nil)
    }
}

extension Chrome {
    /// The bars that lie on the screen. A Mac has no status bar, and shows the title above the window's content.
    func onScreen(of device: Device) -> Chrome {
        guard device.isMac else { return self }
        var rest: Chrome = self
        rest.statusBar = false
        rest.homeIndicator = false
        rest.title = nil
        return rest
    }
}
