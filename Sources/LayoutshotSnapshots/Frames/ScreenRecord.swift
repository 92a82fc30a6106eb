import Foundation
import LayoutshotLayout
import LayoutshotPixels

/// One screen, or one frame of an animation, as a reference remembers it. Lengths are points.
package struct ScreenRecord: Hashable, Sendable {
    package var size: CGSize
    package var scale: CGFloat
    package var contentSize: CGSize = .zero
    /// From rest.
    package var offset: CGFloat = 0
    package var contentOffset: CGPoint = .zero
    /// Sorted by key.
    package private(set) var elements: [ElementRecord] = []
    /// In an animation, the checksum of the frame's picture.
    package var pixels: String?

    package init(size: CGSize, scale: CGFloat, elements: [ElementRecord] = []) {
        self.size = size
        self.scale = scale
        setElements(elements)
    }

    package init(_ screen: Screen) {
        let elements: [ElementRecord] = screen.elements.map { ElementRecord($0, contentOffset: screen.contentOffset) }
        self.init(size: screen.size, scale: screen.scale, elements: elements)
        contentSize = screen.contentSize
        offset = screen.position.offset
        contentOffset = screen.contentOffset
    }

    /// Repeats of an id are numbered in the order given.
    package mutating func setElements(_ new: [ElementRecord]) {
        elements = new.sorted { $0.id < $1.id }
        for index in elements.indices {
            let isRepeat: Bool = index > 0 && elements[index - 1].id == elements[index].id
            elements[index].key.copy = isRepeat ? elements[index - 1].key.copy + 1 : 0
        }
    }

    /// A copy with only the elements that pass.
    package func keeping(_ isKept: (ElementRecord) -> Bool) -> ScreenRecord {
        var copy: ScreenRecord = self
        copy.elements = elements.filter(isKept)
        return copy
    }

    var elementsByKey: [ElementRecord.Key: ElementRecord] {
        Dictionary(elements.map { ($0.key, $0) }) { first, _ in first }
    }

    /// Nearest the viewer first.
    var frontToBack: [ElementRecord] {
        func depth(_ element: ElementRecord) -> (Int, Int) {
            (element.zIndex, LayoutElement(element.id, frame: .zero).role.rawValue)
        }
        return elements.sorted { depth($0) < depth($1) }.reversed()
    }

    func screenFrame(of element: ElementRecord) -> CGRect { element.screenFrame(at: contentOffset) }

    /// Every pixel that the element touches, in a picture with `pixelScale` pixels to a point.
    func pixels(of element: ElementRecord, pixelScale: CGFloat) -> PixelRect {
        PixelRect(touchedBy: screenFrame(of: element), pixelScale: pixelScale)
    }

    /// The pixels of the ignored elements. A decoration does not hide what lies on it.
    func masks(of isIgnored: (ElementID) -> Bool, pixelScale: CGFloat) -> [PixelRect] {
        elements.filter { isIgnored($0.id) }.flatMap { element -> [PixelRect] in
            let box: PixelRect = pixels(of: element, pixelScale: pixelScale)
            guard element.id.category == .decoration else { return [box] }
            return elements.filter { $0.id.category != .decoration && $0.zIndex >= element.zIndex && !isIgnored($0.id) }
                .reduce([box]) { rest, front in
                    let hole: PixelRect = pixels(of: front, pixelScale: pixelScale)
                    return rest.flatMap { $0.parts(outside: hole) }
                }
        }
    }
}

extension PixelRect {
    init(touchedBy box: CGRect, pixelScale: CGFloat) {
        func edge(_ points: CGFloat, _ rule: FloatingPointRoundingRule) -> Int {
            let inward: CGFloat = rule == .down ? 0.02 : -0.02
            return Int(exactly: min(max(points * pixelScale + inward, -1e9), 1e9).rounded(rule)) ?? 0
        }
        self.init(
            left: edge(box.minX, .down), top: edge(box.minY, .down), right: edge(box.maxX, .up),
            bottom: edge(box.maxY, .up))
    }
}
