import Foundation
import LayoutshotLayout

// The size of a button that has a configuration, and the places of its parts.
extension UIButton {
    /// The sizes of the parts within some width.
    private struct Measures {
        /// The room that the image takes, which a large symbol overflows.
        var slot: CGSize = .zero
        var image: CGSize = .zero
        var title: CGSize = .zero
        var subtitle: CGSize = .zero
        var titleGap: CGFloat = 0
        var imageGap: CGFloat = 0
        let isStacked: Bool

        var text: CGSize {
            CGSize(width: max(title.width, subtitle.width), height: title.height + titleGap + subtitle.height)
        }

        var whole: CGSize {
            isStacked
                ? CGSize(width: max(slot.width, text.width), height: slot.height + imageGap + text.height)
                : CGSize(width: slot.width + imageGap + text.width, height: max(slot.height, text.height))
        }
    }

    /// Its content plus its insets. With a `width` of 0 the title does not wrap.
    func size(for configuration: Configuration, width: CGFloat) -> CGSize {
        let insets: Insets = configuration.contentInsets.lowered
        let room: CGFloat = width > 0 ? width - insets.sum(.horizontal) : .infinity
        let content: CGSize = measures(for: configuration, within: room).whole
        return CGSize(width: content.width + insets.sum(.horizontal), height: content.height + insets.sum(.vertical))
    }

    func layOutParts(as configuration: Configuration) {
        let frames: (image: CGRect, title: CGRect, subtitle: CGRect) = frames(for: configuration, in: bounds)
        parts.title.placeUnlessConstrained(at: frames.title)
        (configuration.showsActivityIndicator ? parts.spinner : parts.image).placeUnlessConstrained(at: frames.image)
        if configuration.attributedSubtitle != nil { parts.subtitle.placeUnlessConstrained(at: frames.subtitle) }
        parts.background.configuration = background(of: configuration)
        parts.background.place(in: bounds)
    }

    func frames(for configuration: Configuration, in bounds: CGRect) -> (image: CGRect, title: CGRect, subtitle: CGRect)
    {
        let insets: Insets = configuration.contentInsets.lowered
        let room = CGSize(width: bounds.width - insets.sum(.horizontal), height: bounds.height - insets.sum(.vertical))
        let sizes: Measures = measures(for: configuration, within: room.width)
        let alignment: ContentHorizontalAlignment = effectiveContentHorizontalAlignment
        var whole = CGRect(origin: .zero, size: sizes.whole)
        if alignment == .fill { whole.size.width = max(room.width, whole.width) }
        whole.origin = CGPoint(
            x: bounds.minX + (isRightToLeft ? insets.trailing : insets.leading) + (room.width - whole.width)
                * alignment.share,
            y: bounds.minY + insets.top + (room.height - whole.height) * contentVerticalAlignment.share)
        let edge: NSDirectionalRectEdge = configuration.imagePlacement
        // Where the image lies along each axis, from 0 to 1. The text lies opposite.
        let across: CGFloat = sizes.isStacked ? 0.5 : edge.contains(.trailing) != isRightToLeft ? 1 : 0
        let down: CGFloat = sizes.isStacked ? (edge.contains(.bottom) ? 1 : 0) : 0.5
        let text: CGRect = whole.placing(sizes.text, x: 1 - across, y: 1 - down)
        let side: CGFloat = [.center: 0.5, .right: 1][parts.title.textAlignment] ?? 0
        let grid = PixelGrid(scale: traitCollection.displayScale)
        func snapped(_ frame: CGRect) -> CGRect { CGRect(origin: grid.round(frame.origin), size: frame.size) }
        let title: CGRect = text.placing(sizes.title, x: side, y: 0)
        // UIKit leaves a title that touches its top inset there, even between pixels.
        let top: CGFloat =
            abs(title.minY - bounds.minY - insets.top) < PixelGrid.hair ? title.minY : grid.round(title.minY)
        return (
            snapped(whole.placing(sizes.slot, x: across, y: down).placing(sizes.image, x: 0.5, y: 0.5)),
            CGRect(origin: CGPoint(x: grid.round(title.minX), y: top), size: title.size),
            snapped(text.placing(sizes.subtitle, x: side, y: 1))
        )
    }

    private func measures(for configuration: Configuration, within width: CGFloat) -> Measures {
        var sizes = Measures(isStacked: !configuration.imagePlacement.isDisjoint(with: [.top, .bottom]))
        let image: UIImageView = parts.current.image
        sizes.image = (configuration.showsActivityIndicator ? parts.spinner : image).sizeThatFits(.zero)
        sizes.slot = sizes.image
        if image.image?.isSymbolImage == true,
            let style = image.preferredSymbolConfiguration?.applying(image.image?.configuration)
        {
            let line: CGFloat = UIFont.systemFont(ofSize: style.symbol.fontSize(for: traitCollection.traits)).lineHeight
            sizes.slot.height = min(sizes.slot.height, PixelGrid(scale: traitCollection.displayScale).ceil(line))
        }
        let axis: Axis = sizes.isStacked ? .vertical : .horizontal
        sizes.slot[axis] = max(sizes.slot[axis], configuration.imageReservation)
        let hasText: Bool = parts.title.text?.isEmpty == false || configuration.attributedSubtitle != nil
        sizes.imageGap = hasText && sizes.slot[axis] > 0 ? configuration.imagePadding : 0
        let room: CGFloat = max(1, sizes.isStacked ? width : width - sizes.slot.width - sizes.imageGap) + PixelGrid.hair
        func size(of label: UILabel) -> CGSize {
            let own: CGSize = label.sizeThatFits(CGSize(width: room, height: 0))
            return CGSize(width: min(own.width, room), height: own.height)
        }
        sizes.title = size(of: parts.title)
        if configuration.attributedSubtitle != nil { sizes.subtitle = size(of: parts.subtitle) }
        sizes.titleGap = sizes.title.height > 0 && sizes.subtitle.height > 0 ? configuration.titlePadding : 0
        return sizes
    }
}
