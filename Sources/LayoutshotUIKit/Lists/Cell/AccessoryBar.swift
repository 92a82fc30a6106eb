import Foundation
import LayoutshotLayout

/// The accessories that a list cell shows in one state, along both its edges.
@MainActor
struct AccessoryBar {
    /// Between the rooms of two accessories.
    private static let gap: CGFloat = 8
    /// The system's accessories keep these orders, from leading to trailing, however the app lists them.
    private static var leadingOrder: [UICellAccessory.AccessoryType] { [.multiselect, .delete, .insert] }
    private static var trailingOrder: [UICellAccessory.AccessoryType] {
        [.label, .popUpMenu, .detail, .checkmark, .outlineDisclosure, .disclosureIndicator, .reorder]
    }

    private var leading: [AccessoryItem] = []
    private var trailing: [AccessoryItem] = []
    private var divider: UIView?

    init() {}

    init(_ accessories: [UICellAccessory], state: UICellConfigurationState, list: ListMetrics, scale: CGFloat) {
        let shown: [UICellAccessory] = accessories.filter { $0.isDisplayed(in: state) }
        var first: [UICellAccessory] = Self.leadingOrder.flatMap { type in shown.filter { $0.accessoryType == type } }
        var last: [UICellAccessory] = Self.trailingOrder.flatMap { type in shown.filter { $0.accessoryType == type } }
        for accessory in shown {
            switch (accessory.options as? UICellAccessory.CustomViewConfiguration)?.placement {
            case .leading(_, let position): first.insert(accessory, at: min(max(position(first), 0), first.count))
            case .trailing(_, let position): last.insert(accessory, at: min(max(position(last), 0), last.count))
            case nil: break
            }
        }
        leading = first.map { AccessoryItem($0, state: state, list: list, scale: scale) }
        trailing = last.map { AccessoryItem($0, state: state, list: list, scale: scale) }
        guard trailing.dropFirst().contains(where: \.hasDivider) else { return }
        divider = UIView()
        divider?.backgroundColor = .separator
    }

    var views: [UIView] { (leading + trailing).map(\.view) + [divider].compactMap { $0 } }

    /// The accessories' frames and what they leave for the content, with x running from the leading edge.
    ///
    /// - Parameters:
    ///   - size: The cell's.
    ///   - margins: Where the outermost accessories start and end.
    ///   - grid: The device's pixels.
    func arrange(in size: CGSize, margins: Insets, grid: PixelGrid) -> (content: CGRect, frames: [(UIView, CGRect)]) {
        var frames: [(UIView, CGRect)] = []
        func place(_ item: AccessoryItem, from edge: CGFloat, direction: CGFloat) -> CGFloat {
            let (own, slotWidth) = item.measure(on: grid)
            let corner = CGPoint(x: edge + (direction * slotWidth - own.width) / 2, y: (size.height - own.height) / 2)
            frames.append((item.view, CGRect(origin: grid.round(corner), size: own)))
            return edge + direction * slotWidth
        }
        var start: CGFloat = leading.isEmpty ? 0 : margins.leading - Self.gap
        for item in leading { start = place(item, from: start + Self.gap, direction: 1) }
        var end: CGFloat = trailing.isEmpty ? size.width : size.width - margins.trailing + Self.gap
        for item in trailing.reversed() {
            end = place(item, from: end - Self.gap, direction: -1)
            guard item.hasDivider, let divider else { continue }
            end -= Self.gap
            frames.append((divider, CGRect(x: end, y: 0, width: grid.pixel, height: size.height)))
        }
        return (CGRect(x: start, y: 0, width: max(0, end - start), height: size.height), frames)
    }
}
