import Foundation
import LayoutshotLayout
import LayoutshotScene

/// The elements in view at one position, as the layout placed them: in content coordinates, before pinning and effects.
struct Sample {
    let position: ScrollPosition
    let viewport: Viewport
    let contentSize: CGSize
    /// Without decorations and what cannot be seen; in order of their ids.
    var elements: [LayoutElement] = []
    /// Those that lie beside the view or just past its ends.
    var strays: [LayoutElement] = []
    /// The outlines of groups and lines, outermost first.
    var groups: [LayoutGuide] = []
    /// What a layout of the user's own moves as the view scrolls.
    var moving: Set<ElementID> = []
    /// The orthogonal section that is scrolled to its end, if one is.
    var sectionAtEnd: Int?

    /// The cells that stay where they are and are not turned or scaled, section by section.
    var plainCells: [ArraySlice<LayoutElement>] {
        elements.filter { $0.id.category == .cell && isPlain($0) }.runs { $0.id.section == $1.id.section }
    }

    /// Whether its frame tells where it is seen at every offset.
    func isPlain(_ element: LayoutElement) -> Bool {
        element.transform.isIdentity && element.pinning == nil && !moving.contains(element.id)
    }

    /// The innermost group or line that a cell starts in.
    func group(around cell: LayoutElement) -> LayoutGuide? {
        let corner = CGPoint(x: cell.frame.minX + 0.5, y: cell.frame.minY + 0.5)
        return groups.last { $0.section == cell.id.section && $0.frame.contains(corner) }
    }
}

extension LayoutElement {
    /// Its frame in content coordinates once its row has scrolled sideways.
    func box(scrolling axis: Axis) -> CGRect { frame.moved(along: axis.cross, by: -(sidewaysOffset ?? 0)) }
}

extension Array {
    /// The stretches in which each element belongs with the one before it.
    func runs(where belongs: (_ earlier: Element, _ later: Element) -> Bool) -> [ArraySlice<Element>] {
        let starts: [Int] = indices.filter { $0 == 0 || !belongs(self[$0 - 1], self[$0]) }
        return zip(starts, starts.dropFirst() + [count]).map { self[$0..<$1] }
    }
}

extension [CGRect] {
    /// From the end of each to the start of the next, in points.
    func gaps(along axis: Axis) -> [CGFloat] { zip(self, dropFirst()).map { $1.start(axis) - $0.end(axis) } }
}
