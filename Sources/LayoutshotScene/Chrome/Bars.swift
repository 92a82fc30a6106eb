import Foundation
import LayoutshotLayout

/// Where the system's bars lie on the screen. Lengths are points; `leading` is the left edge.
struct Bars {
    static let tabLimit: Int = 12

    let size: CGSize
    /// The device's own safe area, with room for a status bar if it had none.
    let deviceArea: Insets
    let showsStatusBar: Bool
    let showsHomeIndicator: Bool
    /// Whether the height is compact, as on a phone held sideways.
    let isLow: Bool
    let navigationHeight: CGFloat
    /// The part below the navigation bar that scrolls away.
    let largeTitleHeight: CGFloat
    let tabHeight: CGFloat

    init(of scene: Scene) {
        let device: Device = scene.device
        let chrome: Chrome = scene.chrome ?? Chrome(statusBar: false, homeIndicator: false)
        size = device.size(in: scene.orientation)
        isLow = device.sizeClasses(in: scene.orientation).vertical == .compact
        showsStatusBar = chrome.statusBar && !isLow && device.idiom != .tv
        var area: Insets = device.safeArea(in: scene.orientation)
        if showsStatusBar { area.top = max(area.top, 20) }
        deviceArea = area
        showsHomeIndicator = chrome.homeIndicator && area.bottom > 0 && device.idiom != .tv
        let hasTitle: Bool = chrome.title != nil || chrome.largeTitle != nil
        navigationHeight = !hasTitle ? 0 : isLow ? 32 : device.idiom == .phone ? 44 : 50
        let leading: CGFloat = TextStyle.largeTitle.metrics(at: scene.textSize, idiom: device.idiom).leading
        largeTitleHeight = chrome.largeTitle == nil || isLow ? 0 : leading + 11
        // A floating bar needs a margin of its own where no home indicator gives it one.
        let floating: CGFloat = max(isLow ? 36 : 49, (isLow ? 52 : 70) - area.bottom)
        tabHeight = chrome.tabs.isEmpty ? 0 : scene.os == .v26 ? floating : isLow ? 32 : 49
    }

    /// What the device and the bars cover at rest.
    var safeArea: Insets { deviceArea + Insets(top: navigationHeight + largeTitleHeight, bottom: tabHeight) }
}
