import Foundation

extension FlowLines {
    /// An item that misses a line by less than this was meant to fit. No size on the pixel grid misses by so little.
    private static let nearMiss: CGFloat = 0.25

    func warnOfOversizedItem() {
        // An estimate that is too broad is never seen.
        guard variation != .measured else { return }
        let view: CGFloat = context.layout.container.size[axis.cross]
        let name: String = axis.cross.lengthName
        let sum: String = ": \((sizes.largest[axis.cross] + view - room).text) > \(view.text)"
        context.warn(
            .itemExceedsContainer, "an item's \(name) plus the insets is more than the view's\(sum)",
            hint: "keep the item's \(name) within \(room.text), or make the insets smaller")
    }

    /// Warns when equal shares of a line, such as thirds, pass it by so little that they look as if they fit.
    ///
    /// - Parameters:
    ///   - line: The items that fitted.
    ///   - next: The item that did not.
    ///   - excess: How far it passed the line's end, in points.
    func warnOfNearMiss(after line: [CGSize], next: CGSize, excess: CGFloat) {
        let breadth: CGFloat = next[axis.cross]
        guard excess < Self.nearMiss, variation != .measured, line.count < context.itemCount,
            line.allSatisfy({ $0[axis.cross] == breadth })
        else { return }
        let count: Int = line.count + 1
        let amount: String = excess < 0.001 ? "a floating-point error" : "\(excess.text) pt"
        let share: CGFloat = (room - CGFloat(line.count) * spacing) / CGFloat(count)
        context.warn(
            .lineNearlyFits,
            "\(count) items of \(breadth.text), \(spacing.text) apart, pass a line of \(room.text) by \(amount), so it holds only \(line.count)",
            hint: "UIKit allows no slack: round the \(axis.cross.lengthName) down, to \(share.rounded(.down).text)")
    }
}
