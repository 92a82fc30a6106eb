import Foundation
import Layoutshot

enum DevicesCommand {
    static let command: Subcommand = .init(
        name: "devices", summary: "List the device presets", flags: [.orientation],
        details: "Sizes and safe areas are points. Size classes are horizontal, then vertical.", run: run)

    private static func run(_ arguments: Arguments, _ console: Console) throws -> ExitCode {
        let orientation: Orientation = arguments.choice(.orientation) ?? .portrait
        let heading: [String] = ["name", "size", "scale", "safe area (top left bottom right)", "size classes"]
        try console.print(Table.format([heading] + Device.presets.map { row(for: $0, in: orientation) }))
        return .done
    }

    private static func row(for device: Device, in orientation: Orientation) -> [String] {
        let size: CGSize = device.size(in: orientation)
        let safe: Insets = device.safeArea(in: orientation)
        let classes: (horizontal: SizeClass, vertical: SizeClass) = device.sizeClasses(in: orientation)
        return [
            device.name, "\(size.width.text) x \(size.height.text)", "\(device.scale.text)x",
            [safe.top, safe.leading, safe.bottom, safe.trailing].map(\.text).joined(separator: " "),
            "\(classes.horizontal.rawValue), \(classes.vertical.rawValue)",
        ]
    }
}
