import Foundation
import LayoutshotLayout

/// An accessory with the view that shows it.
@MainActor
struct AccessoryItem {
    /// A system accessory at the default text size.
    private struct Mark {
        let symbol: String
        let size: CGSize
        let pointSize: CGFloat
        var weight: UIImage.SymbolWeight = .regular
        /// Nil for the cell's tint.
        var color: UIColor?
        var slotWidth: CGFloat = ListContentLayout.symbolLength
    }

    let view: UIView
    private let accessory: UICellAccessory
    private let scale: CGFloat
    private let mark: Mark?

    /// - Parameter scale: The size of body text, as a multiple of its default size.
    init(_ accessory: UICellAccessory, state: UICellConfigurationState, list: ListMetrics, scale: CGFloat) {
        self.accessory = accessory
        self.scale = scale
        mark = Self.mark(for: accessory, state: state, list: list)
        if case .customView(let custom) = accessory.accessoryType {
            view = custom
            if let color = accessory.options.tintColor { custom.tintColor = color }
        } else {
            view =
                mark.map { Self.imageView(of: $0, options: accessory.options, scale: scale) }
                ?? Self.label(for: accessory)
            view.accessibilityIdentifier = "\(accessory.accessoryType)"
        }
        if accessory.options.isHidden { view.isHidden = true }
    }

    /// Whether a line divides it from the accessories before it.
    var hasDivider: Bool { (accessory.options as? UICellAccessory.ReorderOptions)?.showsVerticalSeparator == true }

    /// The view's size, and the width of the room that it is centred in.
    func measure(on grid: PixelGrid) -> (size: CGSize, slotWidth: CGFloat) {
        let size: CGSize =
            mark.map { CGSize(width: grid.round($0.size.width * scale), height: grid.round($0.size.height * scale)) }
            ?? fittedSize
        switch accessory.options.reservedLayoutWidth {
        case .actual: return (size, size.width)
        case .custom(let width): return (size, width)
        case .standard:
            if let mark { return (size, grid.round(mark.slotWidth * scale)) }
            let standard: CGFloat = accessory.accessoryType == .label ? 0 : ListContentLayout.symbolLength
            return (size, max(size.width, grid.round(standard * scale)))
        }
    }

    private var fittedSize: CGSize {
        if (accessory.options as? UICellAccessory.CustomViewConfiguration)?.maintainsFixedSize == true {
            return view.bounds.size
        }
        guard view.constraints.isEmpty else { return view.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize) }
        let intrinsic: CGSize = view.intrinsicContentSize
        return intrinsic.width >= 0 && intrinsic.height >= 0 ? intrinsic : view.sizeThatFits(view.bounds.size)
    }

    private static func mark(for accessory: UICellAccessory, state: UICellConfigurationState, list: ListMetrics)
        -> Mark?
    {
        func chevron(_ symbol: String, color: UIColor?) -> Mark {
            let width: CGFloat = list.isRecent ? 14 : 10.5
            return Mark(
                symbol: symbol, size: CGSize(width: width, height: 14), pointSize: 14, weight: .semibold, color: color,
                slotWidth: width)
        }
        func disc(_ symbol: String, color: UIColor?) -> Mark {
            Mark(symbol: symbol, size: CGSize(width: 26, height: 26), pointSize: 22, color: color)
        }
        switch accessory.accessoryType {
        case .disclosureIndicator: return chevron("chevron.forward", color: .tertiaryLabel)
        case .outlineDisclosure: return chevron(state.isExpanded ? "chevron.down" : "chevron.forward", color: nil)
        case .popUpMenu: return chevron("chevron.up.chevron.down", color: .secondaryLabel)
        case .checkmark:
            return Mark(symbol: "checkmark", size: CGSize(width: 19, height: 18), pointSize: 17, weight: .semibold)
        case .reorder:
            return Mark(
                symbol: "line.3.horizontal", size: CGSize(width: 27, height: 44), pointSize: 20, color: .tertiaryLabel)
        case .delete: return disc("minus.circle.fill", color: .systemRed)
        case .insert: return disc("plus.circle.fill", color: .systemGreen)
        case .detail: return disc("info.circle", color: nil)
        case .multiselect:
            return state.isSelected ? disc("checkmark.circle.fill", color: nil) : disc("circle", color: .tertiaryLabel)
        case .label, .customView: return nil
        }
    }

    private static func imageView(of mark: Mark, options: any AccessoryOptions, scale: CGFloat) -> UIView {
        let configuration = UIImage.SymbolConfiguration(pointSize: mark.pointSize * scale, weight: mark.weight)
        let view = UIImageView(image: UIImage(systemName: mark.symbol, withConfiguration: configuration))
        view.contentMode = .center
        guard let disc = options as? UICellAccessory.DiscOptions, mark.symbol != "circle" else {
            view.tintColor = options.tintColor ?? mark.color
            return view
        }
        view.tintColor = disc.backgroundColor ?? mark.color
        // The mark is a hole in the disc, so its colour lies behind it.
        let holder = UIView(frame: CGRect(x: 0, y: 0, width: mark.size.width * scale, height: mark.size.height * scale))
        let filling = UIView(frame: holder.bounds.insetBy(dx: 5 * scale, dy: 5 * scale))
        filling.backgroundColor = disc.tintColor ?? .white
        filling.layer.cornerRadius = filling.bounds.width / 2
        view.frame = holder.bounds
        holder.addSubview(filling)
        holder.addSubview(view)
        return holder
    }

    private static func label(for accessory: UICellAccessory) -> UIView {
        let label = UILabel()
        label.text = accessory.text
        label.textColor = accessory.options.tintColor ?? .secondaryLabel
        if let options = accessory.options as? UICellAccessory.LabelOptions { label.font = options.font }
        return label
    }
}
