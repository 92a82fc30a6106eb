import Foundation
import LayoutshotCells
import LayoutshotDisplay
import LayoutshotLayout

extension UITextView {
    var block: TextBlock {
        var text: TextBlock = content.block(
            in: self, lineLimit: textContainer.maximumNumberOfLines, linkAttributes: linkTextAttributes ?? [:])
        text.overflow = textContainer.lineBreakMode.lowered
        return layoutManager.usesFontLeading ? text : text.restyled { $0.font.leading = 0 }
    }

    /// - Parameter width: The whole view's; 0 for no limit.
    func fitted(_ text: TextBlock, within width: CGFloat) -> FittedText? {
        host.fit(text, in: CGSize(width: width > 0 ? max(0, width - sideRoom) : .infinity, height: .infinity))
    }

    /// Unlike a label, it keeps one line when it is empty, and the leading below its last line.
    func sizeOfText(within width: CGFloat) -> CGSize {
        let text: TextBlock = block
        let shown: TextBlock = text.string.isEmpty ? TextBlock("\u{200B}", font: text.font) : text
        var size: CGSize = fitted(shown, within: width)?.metrics.size ?? .zero
        if let flowed = flowing(shown, within: width) { size = CGSize(width: width - sideRoom, height: flowed.height) }
        let leading: CGFloat = max(0, shown.styledRuns.last?.style.font.leading ?? 0)
        return CGSize(
            width: host.textGrid.ceil(size.width + sideRoom),
            height: host.textGrid.ceil(size.height + leading + textContainerInset.top + textContainerInset.bottom))
    }

    func paintText(in context: PaintingContext) -> [Command] {
        guard bounds.width > sideRoom, let text = fitted(block, within: bounds.width) else { return [] }
        if !dataDetectorTypes.isEmpty, !isEditable, isSelectable {
            host.warnOfNoEffect("dataDetectorTypes of \(debugName)", hint: "only the link attribute marks a link")
        }
        let flowed: ExcludedText? = flowing(block, within: bounds.width)
        if flowed?.leavesRoomUnused == true {
            host.warnOfNoEffect(
                "the room on both sides of \(debugName)'s exclusion path", hint: "the text takes the wider side")
        }
        let whole = CGRect(
            x: textContainer.lineFragmentPadding, y: 0, width: bounds.width - sideRoom, height: text.metrics.size.height
        )
        let grid = PixelGrid(scale: context.scale)
        return (flowed?.pieces ?? [(text, whole)]).map { text, place in
            var box: CGRect = place.offsetBy(dx: textContainerInset.left, dy: textContainerInset.top)
            box.size.height = grid.ceil(box.height)
            context.texts.append(text.report(centeredIn: box, on: grid, span: nil))
            return text.command(resolve(content.color), centeredIn: box, on: grid)
        }
    }

    /// Nil when there is nothing to flow around.
    private func flowing(_ text: TextBlock, within width: CGFloat) -> ExcludedText? {
        guard !textContainer.exclusionPaths.isEmpty, width > sideRoom, width < 1e6 else { return nil }
        return ExcludedText(
            text, width: width - textContainerInset.left - textContainerInset.right,
            padding: textContainer.lineFragmentPadding, around: textContainer.exclusionPaths.map(\.cgPath.path))
    }

    /// The width that is not for text.
    private var sideRoom: CGFloat {
        textContainerInset.left + textContainerInset.right + 2 * textContainer.lineFragmentPadding
    }
}
