import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// What lies between the bars' content and the content that has scrolled under them.
extension ChromePainter {
    /// The colour that the top bars' backing lays over the content.
    var topVeil: RGBA {
        guard bars.navigationHeight > 0 || bars.showsStatusBar && scene.os == .v26 else { return .clear }
        return navigation.scrolledColor ?? edgeVeil
    }

    /// The colour that the tab bar lays over the content.
    var tabVeil: RGBA {
        guard scene.os == .v26 else { return chrome.tabBarColor ?? edgeVeil }
        return glassMaterial?.veil(isDark: ground.isDark) ?? ground
    }

    private var edgeVeil: RGBA {
        switch (chrome.backing, scene.os) {
        case (.clear, _): .clear
        case (.opaque, .v26): ground
        case (.opaque, .v18): ground.mixed(with: RGBA(hex: ground.isDark ? 0x1D1D1F : 0xF9F9F9), 0.8)
        case (.material(let material), .v26): ground.faded(to: material.opacity)
        case (.material(let material), .v18): material.veil(isDark: ground.isDark)
        }
    }

    private var glassMaterial: Material? {
        switch chrome.backing {
        case .opaque: nil
        case .material(let material): material
        case .clear: .thin
        }
    }

    /// An app's colour behind the top bars at rest. It reaches above the screen, to be pulled down with the content.
    func restingBacking() -> [Command] {
        let box = CGRect(x: 0, y: -bars.size.height, width: width, height: bars.size.height + bars.safeArea.top)
        return [.fill(Path(rectangle: box), .solid(navigation.restingColor ?? .clear))]
    }

    /// What hides or blurs content that has scrolled under the top bars.
    ///
    /// - Parameter edge: Where it ends sharply, to meet what is pinned; nil to end with the bars.
    func topBacking(edge: CGFloat?) -> [Command] {
        let bottom: CGFloat = edge ?? bars.collapsedBottom
        let bar = CGRect(x: 0, y: 0, width: width, height: bottom)
        guard topVeil.alpha > 0 || bottom > bars.collapsedBottom else { return [] }
        if let color = navigation.scrolledColor { return [.fill(Path(rectangle: bar), .solid(color))] }
        guard scene.os == .v26 else { return edgeToEdgeBar(bar, lineAt: bottom) }
        guard edge == nil else { return veiled(bar) }
        let fade: CGFloat = 16
        let box = CGRect(x: 0, y: 0, width: width, height: bottom - 8 + fade)
        let solid = Double((bottom - 8) / box.height)
        let stops: [GradientStop] = [
            (1, 0), (1, solid), (0.6, solid + (1 - solid) * 0.4), (0.16, solid + (1 - solid) * 0.75), (0, 1),
        ]
        .map { GradientStop(ground.faded(to: $0), at: $1) }
        let fading: Command = .fill(Path(rectangle: box), .linear(stops, from: .zero, to: CGPoint(x: 0, y: box.maxY)))
        return chrome.backing == .opaque ? [fading] : [.masked(veiled(box), by: [fading])]
    }

    /// A bar in the style before iOS 26.
    func edgeToEdgeBar(_ box: CGRect, lineAt y: CGFloat, color: RGBA? = nil) -> [Command] {
        let backing: [Command] = color.map { [.fill(Path(rectangle: box), .solid($0))] } ?? veiled(box)
        let line = CGRect(x: 0, y: y - grid.pixel, width: width, height: grid.pixel)
        return backing.isEmpty ? [] : backing + [.fill(Path(rectangle: line), .solid(theme[.separator]))]
    }

    /// The content fades toward the edge under a floating tab bar; less so when the bar is to show it blurred.
    func bottomFade() -> [Command] {
        guard chrome.backing != .clear else { return [] }
        let opacities: [Double] = chrome.backing == .opaque ? [0, 0.8, 1] : [0, 0.3, 0.75]
        let fade = Paint(gradient: opacities.map(ground.faded(to:)), angle: 180, in: bars.tabArea)
        return [.fill(Path(rectangle: bars.tabArea), fade)]
    }

    /// A capsule that floats over the content.
    func glass(_ box: CGRect, color: RGBA? = nil) -> [Command] {
        let outline = Path(rounded: box, radius: box.height)
        let shadow: Command = .shadow(
            of: outline, color: RGBA.black.faded(to: isDark ? 0.5 : 0.14), offset: CGPoint(x: 0, y: 4), blur: 22)
        let rim: Command = .stroke(outline, .solid(theme[.label].faded(to: isDark ? 0.14 : 0.05)), width: 0.7)
        guard color == nil, let glassMaterial else {
            return [shadow, .fill(outline, .solid(color ?? RGBA(hex: isDark ? 0x232326 : 0xFDFDFE))), rim]
        }
        // The shadow comes second and keeps outside, so that the blur does not take it in.
        let outside: Path = Path(rectangle: shadow.bounds).cutting(outline)
        return [glassMaterial.command(in: outline, isDark: isDark), .group([shadow], clip: outside, opacity: 0.7), rim]
    }

    private func veiled(_ box: CGRect) -> [Command] {
        switch chrome.backing {
        case .opaque: [.fill(Path(rectangle: box), .solid(edgeVeil))]
        case .material(let material): material.commands(in: box, veil: edgeVeil)
        case .clear: []
        }
    }
}
