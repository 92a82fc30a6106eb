import Foundation
import LayoutshotDisplay
import LayoutshotLayout

extension LaidOutScene {
    /// The page inside the device, on a clear ground.
    package func framed(_ page: DisplayList) -> DisplayList {
        if scene.device.isMac { return inWindow(page) }
        let bezel = Bezel(
            device: scene.device, screen: page.size, isSideways: bars.size.width > bars.size.height)
        let shift = Projection(tx: grid.round(bezel.margins.leading), ty: grid.round(bezel.margins.top))
        let layers: [Layer] = [
            Layer(.drawing(drawing(of: .bezel(page.size), bezel.body)), transform: shift),
            Layer(.group(page.layers), transform: shift, clip: bezel.display),
            Layer(.drawing(drawing(of: .sensors(page.size), bezel.sensors)), transform: shift),
        ]
        return DisplayList(
            size: PerAxis { page.size[$0] + bezel.margins.sum($0) }.size, scale: page.scale, layers: layers,
            scrollDistance: page.scrollDistance)
    }
}

/// The body of a device, in its screen's coordinates. A phone held sideways has its top on the left.
private struct Bezel {
    private static let buttonDepth: CGFloat = 3

    let device: Device
    let screen: CGSize
    let isSideways: Bool

    var margins: Insets { border + Insets(all: Self.buttonDepth + 1) }
    var display: Path { Path(rounded: CGRect(origin: .zero, size: screen), radius: device.cornerRadius) }

    private var border: Insets {
        guard device.front == .homeButton else { return Insets(all: device.idiom == .pad ? 36 : 15) }
        return isSideways ? Insets(horizontal: 104, vertical: 24) : Insets(horizontal: 24, vertical: 104)
    }

    /// The length of the edge that is at the top when the device is upright.
    private var breadth: CGFloat { isSideways ? screen.height : screen.width }

    func body() -> [Command] {
        let box = CGRect(
            x: -border.leading, y: -border.top, width: screen.width + border.sum(.horizontal),
            height: screen.height + border.sum(.vertical))
        let radius: CGFloat = device.front == .homeButton ? 62 : device.cornerRadius + border.top
        func shell(_ inset: CGFloat, _ colors: [Int]) -> Command {
            .fill(
                Path(rounded: box.insetBy(dx: inset, dy: inset), radius: radius - inset),
                Paint(gradient: colors.map(RGBA.init(hex:)), angle: 135, in: box))
        }
        return buttons() + [
            shell(0, [0x55565C, 0x2B2C30]), shell(1, [0x9A9BA2, 0x55565C, 0x7C7D84]), shell(2, [0x3A3B40, 0x26272B]),
            shell(4.5, [0x050506]),
        ]
    }

    func sensors() -> [Command] {
        let viewportTransform: Paint = .solid(RGBA(hex: 0x14162A))
        if let housing = device.sensorHousing(screenWidth: breadth) {
            let shape = Path(rounded: housing, radius: device.front == .island ? housing.height : 21)
            let visible: Path = upright(Path(rectangle: CGRect(x: 0, y: -2, width: breadth, height: housing.maxY + 2)))
            let camera = CGPoint(
                x: housing.maxX - (device.front == .island ? 19 : 40), y: max(housing.midY, 14))
            return [
                .group([.fill(upright(shape), .solid(RGBA(hex: 0x050506)))], clip: visible, opacity: 1),
                .fill(upright(Path(circleAt: camera, radius: 5.5)), viewportTransform),
            ]
        }
        if device.idiom == .pad {
            return [.fill(upright(Path(circleAt: CGPoint(x: breadth / 2, y: -16), radius: 4)), viewportTransform)]
        }
        guard device.front == .homeButton else { return [] }
        let home = CGPoint(x: breadth / 2, y: (isSideways ? screen.width : screen.height) + 50)
        return [
            .fill(
                upright(Path(rounded: CGRect(x: breadth / 2 - 34, y: -54, width: 68, height: 7), radius: 4)),
                .solid(RGBA(hex: 0x26272B))),
            .stroke(upright(Path(circleAt: home, radius: 32)), .solid(RGBA(hex: 0x34353A)), width: 3),
        ]
    }

    private func buttons() -> [Command] {
        guard device.idiom == .phone, device.front != .plain else { return [] }
        let side: CGFloat = min(border.top, border.leading)
        let left: CGFloat = -side - Self.buttonDepth
        let right: CGFloat = breadth + side - Self.buttonDepth
        let places: [(x: CGFloat, y: CGFloat, length: CGFloat)] = [
            (left, 110, 32), (left, 170, 60), (left, 246, 60), (right, 196, 96),
        ]
        return places.map { place in
            let box = CGRect(x: place.x, y: place.y, width: 2 * Self.buttonDepth, height: place.length)
            return .fill(upright(Path(rounded: box, radius: 2)), .solid(RGBA(hex: 0x46474C)))
        }
    }

    /// Turns a shape that was drawn for the upright device with the device.
    private func upright(_ path: Path) -> Path {
        isSideways ? path.mapped { CGPoint(x: $0.y, y: breadth - $0.x) } : path
    }
}
