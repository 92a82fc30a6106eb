import Foundation
import LayoutshotLayout

extension ScrollView {
    /// Where a finger comes down on a cell of `screen`: in the middle of what lies between the bars or, if something is in
    /// front there, of the largest part that shows. Nil if none does.
    func reachablePoint(on cell: ScreenElement, of screen: Screen) -> CGPoint? {
        let collapsed: CGFloat = min(max(screen.position.offset, 0), collapsingInset)
        let safeArea: Insets = context.container.safeArea
        let clear: CGRect = viewFrame(on: screen).shrunk(
            by: Insets(top: safeArea.top - collapsed, bottom: safeArea.bottom))
        guard cell.screenFrame.overlaps(clear) else { return nil }
        let shown: CGRect = cell.screenFrame.intersection(clear)
        // A transformed element need not fill its bounding box, so it is not known to hide anything.
        let covers: [CGRect] = screen.elements.drop { $0.id != cell.id }.dropFirst()
            .filter { $0.id.category != .decoration && $0.attributes.alpha > 0 && $0.screenTransform.isIdentity }
            .map(\.screenFrame)
        let middle = CGPoint(x: shown.midX, y: shown.midY)
        guard covers.contains(where: { $0.contains(middle) }) else { return middle }
        let parts: [CGRect] = covers.reduce([shown]) { parts, cover in parts.flatMap { $0.parts(outside: cover) } }
        return parts.max { $0.width * $0.height < $1.width * $1.height }.map { CGPoint(x: $0.midX, y: $0.midY) }
    }
}

extension CGRect {
    /// What is left of it above, below and beside `cover`, without slivers that come from rounding.
    fileprivate func parts(outside cover: CGRect) -> [CGRect] {
        guard overlaps(cover) else { return [self] }
        let hidden: CGRect = intersection(cover)
        let parts: [CGRect] = [
            CGRect(x: minX, y: minY, width: width, height: hidden.minY - minY),
            CGRect(x: minX, y: hidden.maxY, width: width, height: maxY - hidden.maxY),
            CGRect(x: minX, y: hidden.minY, width: hidden.minX - minX, height: hidden.height),
            CGRect(x: hidden.maxX, y: hidden.minY, width: maxX - hidden.maxX, height: hidden.height),
        ]
        return parts.filter { Swift.min($0.width, $0.height) >= 1 }
    }
}
