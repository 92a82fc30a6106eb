import Foundation
import LayoutshotCells
import LayoutshotDisplay
import LayoutshotLayout

// A button with no configuration.
extension UIButton {
    /// A title has 6 points above and below and is at least 30 wide, unless there are insets or an image.
    var classicSize: CGSize {
        let image: CGSize = parts.current.image.sizeThatFits(.zero)
        let text: CGSize = parts.title.sizeThatFits(.zero)
        var size = CGSize(
            width: image.width + text.width.rounded(.up), height: max(image.height, text.height.rounded(.up)))
        if contentEdgeInsets != .zero {
            size.width += contentEdgeInsets.left + contentEdgeInsets.right
            size.height += contentEdgeInsets.top + contentEdgeInsets.bottom
        } else if currentImage == nil, currentBackgroundImage == nil {
            size = CGSize(
                width: max(30, size.width), height: max(size.height, parts.title.font.lineHeight.rounded(.up)) + 12)
        }
        let background: CGSize = currentBackgroundImage?.resolved(for: traitCollection).size ?? .zero
        return CGSize(width: max(size.width, background.width), height: max(size.height, background.height))
    }

    func classicTitleColor(for state: State) -> UIColor {
        if let color = values.titleColors[state] { return color }
        if buttonType == .custom { return .white }
        return state.contains(.disabled) ? .tertiaryLabel : state.contains(.selected) ? .systemBackground : .tintColor
    }

    func fillClassicParts() {
        let title: UILabel = parts.title
        title.textColor = currentTitleColor
        title.shadowColor = currentTitleShadowColor
        if let attributed = currentAttributedTitle {
            title.attributedText = attributed
        } else {
            title.text = currentTitle
        }
        let isSystem: Bool = buttonType != .custom
        parts.image.image = isSystem ? currentImage?.templateByDefault : currentImage
        parts.image.preferredSymbolConfiguration = currentPreferredSymbolConfiguration
        let fades: Bool = isSystem && isHighlighted
        let dims: Bool = !isEnabled && adjustsImageWhenDisabled && !values.images.hasOwnValue(for: state)
        title.alpha = fades && !values.titleColors.hasOwnValue(for: state) ? 0.2 : 1
        parts.image.alpha = fades ? 0.2 : dims ? 0.5 : 1
        parts.image.tintAdjustmentMode = isSystem && dims ? .dimmed : .automatic
        if let background = currentBackgroundImage { parts.backgroundImage.image = background }
        parts.show((currentBackgroundImage == nil ? [] : [parts.backgroundImage]) + [parts.image, title])
    }

    func layOutClassicParts() {
        let content: CGRect = contentRect(forBounds: bounds)
        parts.current.title.placeUnlessConstrained(at: titleRect(forContentRect: content))
        parts.image.placeUnlessConstrained(at: imageRect(forContentRect: content))
        if currentBackgroundImage != nil { parts.backgroundImage.frame = backgroundRect(forBounds: bounds) }
    }

    /// The image and the title side by side. Their insets move them, and shrink them only when room runs out.
    func classicFrames(in content: CGRect) -> (image: CGRect, title: CGRect) {
        let alignment: ContentHorizontalAlignment = effectiveContentHorizontalAlignment
        let imageRoom: CGRect = content.inset(by: imageEdgeInsets)
        let titleRoom: CGRect = content.inset(by: titleEdgeInsets)
        var image: CGSize = parts.current.image.sizeThatFits(.zero)
        image = CGSize(
            width: min(image.width, max(0, imageRoom.size.width)),
            height: min(image.height, max(0, imageRoom.size.height)))
        let widest: CGFloat = max(0, titleRoom.size.width - image.width)
        var title: CGSize = parts.title.sizeThatFits(CGSize(width: widest, height: 0))
        title.width = min(title.width, widest)
        if alignment == .fill {
            if title.width > 0 { title.width = widest } else if image.width > 0 { image.width = imageRoom.width }
        }
        let grid = PixelGrid(scale: traitCollection.displayScale)
        func frame(_ size: CGSize, in room: CGRect, after offset: CGFloat) -> CGRect {
            let height: CGFloat = contentVerticalAlignment == .fill && size.height > 0 ? room.height : size.height
            let origin = CGPoint(
                x: room.origin.x + (room.size.width - image.width - title.width) * alignment.share + offset,
                y: room.origin.y + (room.size.height - height) * contentVerticalAlignment.share)
            return CGRect(origin: grid.round(origin), size: CGSize(width: size.width, height: height))
        }
        return (
            frame(image, in: imageRoom, after: isRightToLeft ? title.width : 0),
            frame(title, in: titleRoom, after: isRightToLeft ? 0 : image.width)
        )
    }

    /// The plate behind the title of a selected system button.
    func classicSelection() -> [Command] {
        guard configuration == nil, buttonType == .system, isSelected, !parts.title.frame.isEmpty else { return [] }
        return [.fill(Path(rounded: parts.title.frame.insetBy(dx: -5, dy: -3), radius: 4), .solid(resolve(tintColor)))]
    }
}

extension UIButton.ButtonType {
    var standardImage: UIImage? {
        switch self {
        case .custom, .system: nil
        case .detailDisclosure, .infoLight, .infoDark: .system("info.circle", .init(scale: .large))
        case .contactAdd: .system("plus.circle", .init(scale: .large))
        case .close:
            .system(
                "xmark.circle.fill",
                UIImage.SymbolConfiguration(pointSize: 27, weight: .medium)
                    .applying(UIImage.SymbolConfiguration(paletteColors: [.secondaryLabel, .tertiarySystemFill])))
        }
    }
}

extension UIControl.ContentHorizontalAlignment {
    /// How much of the spare room lies to the left of the content.
    var share: CGFloat { self == .center ? 0.5 : self == .right ? 1 : 0 }
}

extension UIControl.ContentVerticalAlignment {
    /// How much of the spare room lies above the content.
    var share: CGFloat { self == .center ? 0.5 : self == .bottom ? 1 : 0 }
}

extension UIView {
    /// For a control's part, which an app may have taken over with constraints.
    func placeUnlessConstrained(at frame: CGRect) {
        guard translatesAutoresizingMaskIntoConstraints else { return }
        bounds.size = frame.size
        center = CGPoint(x: frame.midX, y: frame.midY)
    }
}
