import Foundation
import LayoutshotCells
import LayoutshotDisplay
import LayoutshotLayout

extension UITextField {
    /// The text, its bullets or the placeholder.
    var shownText: (block: TextBlock, color: UIColor) {
        var shown: TextContent = content
        if !hasText {
            shown.show(attributed: attributedPlaceholder)
        } else if isSecureTextEntry {
            shown.show(String(repeating: "•", count: content.plain?.count ?? 0))
        }
        return (shown.block(in: self, lineLimit: 1), hasText ? content.color : placeholderColor)
    }

    var naturalSize: CGSize {
        let grid: PixelGrid = host.textGrid
        let endless = CGSize(width: CGFloat.infinity, height: .infinity)
        let width: CGFloat = host.fit(shownText.block, in: endless)?.metrics.size.width ?? 0
        // A subclass that insets its text gets that much more room.
        let roomy = CGRect(x: 0, y: 0, width: 1000, height: 1000)
        let inner: CGRect = textRect(forBounds: roomy)
        let line: CGFloat = content.font(in: self).lineHeight.rounded(.up) + 1
        let height: CGFloat = borderStyle == .roundedRect ? max(34, line + 4) : borderStyle == .none ? line : line + 4
        return CGSize(width: grid.ceil(width + roomy.width - inner.width), height: height + roomy.height - inner.height)
    }

    func roomForText(in bounds: CGRect) -> CGRect {
        var taken: [CGRect?] = [
            leftView != nil && leftViewMode.showsAtRest ? leftViewRect(forBounds: bounds) : nil,
            rightView != nil && rightViewMode.showsAtRest
                ? rightViewRect(forBounds: bounds) : showsClearButton ? clearButtonRect(forBounds: bounds) : nil,
        ]
        if isRightToLeft { taken.reverse() }
        let inset: CGFloat = borderStyle == .none ? 0 : borderStyle == .line ? 2 : 7
        let left: CGFloat = (taken[0]?.maxX ?? bounds.minX) + inset
        let right: CGFloat = (taken[1]?.minX ?? bounds.maxX) - inset
        return CGRect(x: left, y: bounds.minY, width: max(0, right - left), height: bounds.height)
    }

    func size(of view: UIView?) -> CGSize {
        guard let view else { return .zero }
        let intrinsic: CGSize = view.intrinsicContentSize
        return intrinsic.width > 0 && intrinsic.height > 0 ? intrinsic : view.bounds.size
    }

    func box(of size: CGSize, atStartOf bounds: CGRect) -> CGRect { box(of: size, in: bounds, isRight: isRightToLeft) }
    func box(of size: CGSize, atEndOf bounds: CGRect) -> CGRect { box(of: size, in: bounds, isRight: !isRightToLeft) }

    func paintBorder() -> [Command] {
        guard borderStyle != .none, !bounds.isEmpty else { return [] }
        let isRounded: Bool = borderStyle == .roundedRect
        let width: CGFloat = borderStyle == .line ? 1 : 2 * host.textGrid.pixel
        let outline = Path(rounded: bounds.insetBy(dx: width / 2, dy: width / 2), radius: isRounded ? 5 : 0)
        let ink: RGBA = resolve(.label).faded(to: isRounded ? 0.2 : borderStyle == .line ? 1 : 0.5)
        let ground: [Command] =
            isRounded && backgroundColor == nil ? [.fill(outline, .solid(resolve(.systemBackground)))] : []
        return ground + [.stroke(outline, .solid(ink), width: width)]
    }

    func paintText(in context: PaintingContext) -> [Command] {
        let (text, color) = shownText
        var box: CGRect = hasText ? textRect(forBounds: bounds) : placeholderRect(forBounds: bounds)
        let least: CGFloat = adjustsFontSizeToFitWidth ? min(max(0.02, minimumFontSize / text.font.size), 1) : 1
        guard box.width > 0, let fitted = host.fit(text, in: box.size, minimumScale: least) else { return [] }
        let grid = PixelGrid(scale: context.scale)
        let spare: CGFloat = max(0, box.height - fitted.metrics.size.height) / 2
        box.origin.y += contentVerticalAlignment == .top ? -spare : contentVerticalAlignment == .bottom ? spare : 0
        context.texts.append(fitted.report(centeredIn: box, on: grid, span: nil))
        return [fitted.command(resolve(color), centeredIn: box, on: grid)]
    }

    func paintClearButton() -> [Command] {
        guard showsClearButton, let image = UIImage(systemName: "xmark.circle.fill") else { return [] }
        let box: CGRect = clearButtonRect(forBounds: bounds).insetBy(dx: 1, dy: 1)
        return image.commands(in: box, traits: traitCollection.traits, tint: resolve(.tertiaryLabel))
    }

    private var showsClearButton: Bool {
        hasText && clearButtonMode.showsAtRest && (rightView == nil || !rightViewMode.showsAtRest)
    }

    private func box(of size: CGSize, in bounds: CGRect, isRight: Bool) -> CGRect {
        let y: CGFloat = host.textGrid.round(bounds.midY - size.height / 2)
        return CGRect(origin: CGPoint(x: isRight ? bounds.maxX - size.width : bounds.minX, y: y), size: size)
    }
}
