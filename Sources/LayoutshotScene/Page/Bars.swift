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
    /// How far the navigation bar reaches below the device's own safe area.
    let navigationHeight: CGFloat
    /// The part of the navigation bar that its title and items are centred in.
    let titleArea: CGRect
    /// The part below the navigation bar that scrolls away.
    let largeTitleHeight: CGFloat
    /// The band of a search field, below the large title.
    let searchHeight: CGFloat
    /// As much of that band as closes before the large title moves.
    let closingSearchHeight: CGFloat
    /// How far the tab bar reaches above the device's own safe area.
    let tabHeight: CGFloat
    /// Whether tabs' titles go beside their symbols, as they do where there is width to spare.
    let hasInlineTabs: Bool
    let floatingTabHeight: CGFloat
    /// The home indicator's length, not yet on pixels.
    let homeIndicatorLength: CGFloat

    init(of scene: Scene) {
        let device: Device = scene.device
        let chrome: Chrome = scene.chrome?.onScreen(of: device) ?? Chrome(statusBar: false, homeIndicator: false)
        size = device.size(in: scene.orientation)
        isLow = device.sizeClasses(in: scene.orientation).vertical == .compact
        showsStatusBar = chrome.statusBar && !isLow && device.idiom != .tv
        var area: Insets = device.safeArea(in: scene.orientation)
        if showsStatusBar { area.top = max(area.top, 20) }
        deviceArea = area
        showsHomeIndicator = chrome.homeIndicator && area.bottom > 0 && device.idiom != .tv
        let hasBar: Bool = chrome.hasNavigationBar
        let isRecent: Bool = scene.os == .v26 && device.idiom != .tv
        let barTop: CGFloat = isRecent ? max(area.top, isLow ? 24 : 10) : area.top
        let titleHeight: CGFloat = isRecent ? 44 : isLow ? 32 : device.idiom == .phone ? 44 : 50
        titleArea = CGRect(x: 0, y: barTop, width: size.width, height: titleHeight)
        navigationHeight = hasBar ? barTop - area.top + (isRecent ? 54 : titleHeight) : 0
        let font: (size: CGFloat, leading: CGFloat) = TextStyle.largeTitle.metrics(
            at: scene.textSize, idiom: device.idiom)
        // On iOS 26 this passes through the reported 52, 54 and 61.5, at 34, 40 and 48 points.
        let largeHeight: CGFloat =
            isRecent ? max(52, 52 + ((font.size - 34) / 3).rounded(), font.leading + 4.5) : font.leading + 11
        largeTitleHeight = chrome.largeTitle == nil || isLow ? 0 : largeHeight
        searchHeight = chrome.search != nil ? 52 : 0
        closingSearchHeight = chrome.hidesSearchWhenScrolling ? searchHeight : 0
        hasInlineTabs = isLow || size.width >= 680
        floatingTabHeight = isLow ? 40 : hasInlineTabs ? 48 : 62
        // A floating bar clears the home indicator, or else the edge of the screen.
        let floating: CGFloat = max(
            floatingTabHeight - 13, floatingTabHeight + (area.bottom > 0 ? 21 : 8) - area.bottom)
        tabHeight = chrome.tabs.isEmpty ? 0 : scene.os == .v26 ? floating : isLow ? 32 : 49
        homeIndicatorLength = device.idiom == .pad ? min(size.width * 0.34, 315) : size.width * (isLow ? 0.26 : 0.355)
    }

    var navigationBottom: CGFloat { deviceArea.top + navigationHeight }
    var largeTitleBottom: CGFloat { navigationBottom + largeTitleHeight }
    /// How much of the top safe area scrolls away.
    var collapsingHeight: CGFloat { largeTitleHeight + closingSearchHeight }

    /// Where the top bars end once all that can has scrolled away.
    var collapsedBottom: CGFloat { safeArea.top - collapsingHeight }

    /// How much of the top safe area has scrolled away at an offset.
    func collapsed(at offset: CGFloat) -> CGFloat { min(max(0, offset), collapsingHeight) }

    var statusArea: CGRect { CGRect(x: 0, y: 0, width: size.width, height: deviceArea.top) }

    /// With as much of the large title and the search field as shows at an offset.
    func navigationArea(at offset: CGFloat) -> CGRect {
        CGRect(
            x: 0, y: deviceArea.top, width: size.width, height: safeArea.top - deviceArea.top - collapsed(at: offset))
    }

    /// Down to the edge of the screen.
    var tabArea: CGRect { CGRect(x: 0, y: size.height - safeArea.bottom, width: size.width, height: safeArea.bottom) }

    var homeIndicator: CGRect {
        CGRect(x: (size.width - homeIndicatorLength) / 2, y: size.height - 13, width: homeIndicatorLength, height: 5)
    }

    /// What the device and the bars cover at rest.
    var safeArea: Insets {
        deviceArea + Insets(top: navigationHeight + largeTitleHeight + searchHeight, bottom: tabHeight)
    }
}
