import Foundation
import LayoutshotDisplay
import LayoutshotLayout

extension LaidOutScene {
    /// The page under a Mac's title bar, with the window's shadow on a clear ground.
    func inWindow(_ page: DisplayList) -> DisplayList {
        let window = MacWindow(
            content: page.size, radius: scene.device.cornerRadius, title: chrome?.title ?? "",
            isDark: scene.appearance == .dark, isMirrored: isMirrored, grid: grid)
        let margins: Insets = MacWindow.margins
        let shift = Projection(tx: grid.round(margins.leading), ty: grid.round(margins.top))
        let layers: [Layer] = [
            Layer(.drawing(drawing(of: .bezel(page.size), window.behindContent)), transform: shift),
            Layer(.group(page.layers), transform: shift, clip: window.contentOutline),
            Layer(.drawing(drawing(of: .sensors(page.size), window.edges)), transform: shift),
        ]
        return DisplayList(
            size: PerAxis { page.size[$0] + margins.sum($0) }.size, scale: page.scale, layers: layers,
            scrollDistance: page.scrollDistance)
    }
}

/// A window's frame, in its content's coordinates.
private struct MacWindow {
    static let titleHeight: CGFloat = 28
    /// The title bar, and room for the shadow.
    static let margins: Insets = .init(top: 20 + titleHeight, leading: 28, bottom: 36, trailing: 28)
    /// How much of the title bar the three buttons take.
    private static let buttonsWidth: CGFloat = 72

    let content: CGSize
    let radius: CGFloat
    let title: String
    let isDark: Bool
    let isMirrored: Bool
    let grid: PixelGrid

    var contentOutline: Path {
        Path(rounded: CGRect(origin: .zero, size: content), radii: [0, 0, radius, radius], curve: .continuous)
    }

    private var titleBar: CGRect { CGRect(x: 0, y: -Self.titleHeight, width: content.width, height: Self.titleHeight) }
    private var outline: Path { Path(rounded: titleBar.union(CGRect(origin: .zero, size: content)), radius: radius) }

    /// The shadow and the title bar.
    func behindContent() -> [Command] {
        [
            .shadow(outline.mapped { CGPoint(x: $0.x, y: $0.y + 8) }, RGBA.black.faded(to: 0.35), blur: 18),
            .fill(outline, .solid(RGBA(hex: isDark ? 0x38383B : 0xF1F1F2))),
            .group(buttons + titleText, clip: outline, opacity: 1),
        ]
    }

    /// The hairlines around the window and under its title bar.
    func edges() -> [Command] {
        let ink: Paint = .solid(isDark ? RGBA.white.faded(to: 0.2) : RGBA.black.faded(to: 0.16))
        let rule = CGRect(x: 0, y: -grid.pixel, width: content.width, height: grid.pixel)
        return [.fill(Path(rectangle: rule), ink), .stroke(outline, ink, width: 0.5)]
    }

    private var buttons: [Command] {
        [0xFF5F57, 0xFEBC2E, 0x28C840].enumerated().map { index, color in
            let x: CGFloat = 14 + 20 * CGFloat(index)
            let center = CGPoint(x: isMirrored ? content.width - x : x, y: titleBar.midY)
            return .fill(Path(circleAt: center, radius: 6), .solid(RGBA(hex: color)))
        }
    }

    private var titleText: [Command] {
        guard !title.isEmpty, content.width > 2 * Self.buttonsWidth else { return [] }
        let ink: RGBA = (isDark ? RGBA.white : RGBA.black).faded(to: 0.75)
        return [
            TextBlock(line: title, size: 13, weight: 600, alignment: .center)
                .command(ink, centeredIn: titleBar.insetBy(dx: Self.buttonsWidth, dy: 0), on: grid)
        ]
    }
}
