import Foundation
import LayoutshotCells
import LayoutshotDisplay
import LayoutshotLayout

extension UILabel {
    /// Asks `textRect`, so that a subclass's insets count. One line ignores `width`, and so does a width of 0.
    func naturalSize(within width: CGFloat) -> CGSize {
        let endless = CGFloat(Float.greatestFiniteMagnitude)
        let room = CGRect(
            x: 0, y: 0, width: numberOfLines != 1 && width > 0 ? min(width, endless) : endless, height: endless)
        return textRect(forBounds: room, limitedToNumberOfLines: numberOfLines).size
    }

    func boxOfText(in box: CGRect, lineLimit: Int) -> CGRect {
        let text: TextBlock = content.block(in: self, lineLimit: lineLimit)
        guard let fitted = host.fit(text, in: box.size) else { return CGRect(origin: box.origin, size: .zero) }
        var size = CGSize(
            width: min(host.textGrid.ceil(fitted.metrics.size.width), box.width),
            height: host.textGrid.ceil(fitted.metrics.size.height))
        // Text that was cut short keeps the whole width only if it would be cut shorter when drawn in its own.
        if fitted.metrics.isTruncated, box.width < 1e6, host.fit(text, in: size)?.metrics.size != fitted.metrics.size {
            size.width = box.width
        }
        let spare: CGFloat = box.width < 1e6 ? box.width - size.width : 0
        let alignment: TextBlock.Alignment = text.runs.first?.style.paragraph.alignment ?? text.alignment
        let x: CGFloat = alignment == .left ? 0 : alignment == .right ? spare : host.textGrid.round(spare / 2)
        return CGRect(origin: CGPoint(x: box.minX + x, y: box.minY), size: size)
    }

    func baselinesOfText(in size: CGSize) -> (first: CGFloat, last: CGFloat) {
        let room = CGSize(width: numberOfLines == 1 || size.width <= 0 ? .infinity : size.width, height: size.height)
        guard let metrics = host.fit(content.block(in: self, lineLimit: numberOfLines), in: room)?.metrics else {
            return (0, size.height)
        }
        let grid: PixelGrid = host.textGrid
        let top: CGFloat = grid.round((size.height - grid.ceil(metrics.size.height)) / 2)
        return (top + grid.round(metrics.firstBaseline), top + grid.round(metrics.size.height - metrics.lastDescent))
    }

    func paintText(in rect: CGRect, context: PaintingContext) -> [Command] {
        let (text, color) = appearance
        // UIKit's default of 0 lets text shrink without end.
        let minimumScale: CGFloat = adjustsFontSizeToFitWidth ? min(max(0.02, minimumScaleFactor), 1) : 1
        guard let fitted = host.fit(text, in: rect.size, minimumScale: minimumScale) else { return [] }
        if fitted.metrics.isTruncated, allowsDefaultTighteningForTruncation {
            host.warnOfNoEffect(
                "allowsDefaultTighteningForTruncation of \(debugName)", hint: "a phone may show a little more text")
        }
        let grid = PixelGrid(scale: context.scale)
        let box: CGRect = rect.offsetBy(dx: 0, dy: shift(of: fitted, from: text))
        context.texts.append(fitted.report(centeredIn: box, on: grid, span: nil))
        guard rect.width > 0, !bounds.isEmpty else { return [] }
        let command: Command = fitted.command(resolve(color), centeredIn: box, on: grid)
        let overflows: Bool =
            fitted.metrics.size.height > bounds.height + grid.pixel
            || fitted.metrics.size.width > rect.width + grid.pixel
        return overflows ? [.group([command], clip: Path(rectangle: bounds), opacity: 1)] : [command]
    }

    /// The text and its colour in the label's state.
    private var appearance: (text: TextBlock, color: UIColor) {
        var text: TextBlock = content.block(in: self, lineLimit: numberOfLines)
        if let shadowColor {
            let offset = CGPoint(x: shadowOffset.width, y: shadowOffset.height)
            let shadow = TextBlock.Shadow(color: resolve(shadowColor), offset: offset, blur: 0)
            text = text.restyled { $0.shadow = $0.shadow ?? shadow }
        }
        let override: UIColor? = !isEnabled ? .tertiaryLabel : isHighlighted ? highlightedTextColor : nil
        guard let override else { return (text, content.color) }
        return (text.restyled { $0.color = nil }, override)
    }

    /// How far a single line that has shrunk lies below the middle.
    private func shift(of shrunk: FittedText, from text: TextBlock) -> CGFloat {
        guard numberOfLines == 1, shrunk.text.font.size < text.font.size, baselineAdjustment != .alignCenters,
            let whole = host.fit(text, in: CGSize(width: CGFloat.infinity, height: .infinity))?.metrics
        else { return 0 }
        let toTop: CGFloat = (shrunk.metrics.size.height - whole.size.height) / 2
        return baselineAdjustment == .none ? toTop : toTop + whole.firstBaseline - shrunk.metrics.firstBaseline
    }
}
