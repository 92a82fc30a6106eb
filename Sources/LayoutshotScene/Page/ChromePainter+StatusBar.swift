import Foundation
import LayoutshotDisplay
import LayoutshotLayout

extension ChromePainter {
    /// The time on the leading side; signal, Wi-Fi and a full battery on the other.
    func statusBar() -> [Command] {
        let housing: CGRect? = scene.device.sensorHousing(screenWidth: width)
        let scale: CGFloat = housing == nil ? 0.8 : min(1, width / 393)
        let middle: CGFloat =
            housing.map { scene.device.front == .island ? $0.midY : bars.deviceArea.top / 2 + 1 } ?? bars.deviceArea.top
            / 2
        let iconsWidth: CGFloat = 78 * scale
        // Beside a sensor housing, each half is centred in its ear.
        let timeCenter: CGFloat = housing.map { $0.minX / 2 + 5 } ?? 32
        let iconsCenter: CGFloat = housing.map { $0.minX / 2 + 3 } ?? 12 + iconsWidth / 2
        let timeBox = CGRect(
            x: (isMirrored ? width - timeCenter : timeCenter) - 30, y: middle, width: 60, height: 0)
        let time: Command = TextBlock(line: "9:41", size: housing == nil ? 12.5 : 16.5 * scale, weight: 600)
            .command(theme[.label], centeredIn: timeBox, on: grid)
        let start: CGFloat = grid.round(width - iconsCenter - iconsWidth / 2)
        return [time]
            + indicators(scale: scale) { point in
                let x: CGFloat = start + point.x * scale
                return CGPoint(x: isMirrored ? width - x : x, y: grid.round(middle) + point.y * scale)
            }
    }

    /// Drawn 78 wide about the line y = 0.
    private func indicators(scale: CGFloat, place: (CGPoint) -> CGPoint) -> [Command] {
        let ink: RGBA = theme[.label]
        func block(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat, radius: CGFloat) -> Path {
            Path(rounded: CGRect(x: x, y: y, width: width, height: height), radius: radius).mapped(place)
        }
        func arc(_ radius: CGFloat) -> Path {
            let side: CGFloat = radius * 0.707
            let pull: CGFloat = radius * 0.39
            let y: CGFloat = 5.6 - side
            let curve: Path.Segment = .curve(
                control1: CGPoint(x: 35 - side + pull, y: y - pull),
                control2: CGPoint(x: 35 + side - pull, y: y - pull),
                end: CGPoint(x: 35 + side, y: y))
            return Path([.move(CGPoint(x: 35 - side, y: y)), curve])
        }
        let signal: [Command] = [4.5, 7, 9.5, 12].enumerated().map { index, height in
            .fill(block(CGFloat(index) * 5.2, 6 - height, 3.3, height, radius: 1), .solid(ink))
        }
        let wedge = Path(arc(3.9).segments + [.line(CGPoint(x: 35, y: 6.2)), .close])
        let wifi: [Command] =
            [10.6, 6.6].map { .stroke(arc($0).mapped(place), .solid(ink), width: 2.2 * scale) } + [
                .fill(wedge.mapped(place), .solid(ink))
            ]
        let shell: Path = block(50.5, -6.5, 25, 13, radius: 4.2).cutting(block(51.5, -5.5, 23, 11, radius: 3.2))
        let battery: [Command] = [
            .fill(shell, .solid(ink.faded(to: 0.4))), .fill(block(52.5, -4.5, 21, 9, radius: 2.3), .solid(ink)),
            .fill(block(76.4, -2, 1.5, 4, radius: 0.75), .solid(ink.faded(to: 0.45))),
        ]
        return (scene.device.idiom == .pad ? [] : signal) + wifi + battery
    }
}

extension Device {
    /// The notch or the island, when the device is upright.
    func sensorHousing(screenWidth width: CGFloat) -> CGRect? {
        switch front {
        case .island: CGRect(x: width / 2 - 63, y: max(safeArea.top - 48, 11), width: 126, height: 37)
        case .notch: CGRect(x: width / 2 - 81, y: -33, width: 162, height: 66)
        case .plain, .window, .homeButton: nil
        }
    }
}
