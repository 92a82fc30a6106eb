import Foundation
import LayoutshotLayout
import LayoutshotPixels

/// Whose pixels differ between two pictures with the same frames, leaving out those that a cause accounts for.
struct PixelBlame {
    /// Those with the most pixels first.
    private(set) var elements: [ElementRecord] = []
    private(set) var parts: [ScreenDetails.Part] = []
    /// Such as "inside the header of section 2"; nil when the causes account for every pixel.
    private(set) var place: String?

    init(
        _ comparison: PixelComparison, on screen: ScreenRecord, pixelScale: CGFloat, names: ElementNames,
        causes: Causes?
    ) {
        func pixels(_ box: CGRect) -> PixelRect { PixelRect(touchedBy: box, pixelScale: pixelScale) }
        let known: [CGRect] =
            (causes?.areas.map(\.frame) ?? [])
            + screen.elements.filter { causes?.elements.contains($0.id) == true }.map(screen.screenFrame)
        let front: [ScreenDetails.Part] = (names.details?.parts ?? []).filter { $0.frame != nil }.reversed()
        let stack: [ElementRecord] = screen.frontToBack
        let boxes: [CGRect] = known + front.compactMap(\.frame) + stack.map(screen.screenFrame)
        let counts: [Int] = comparison.counts(in: boxes.map(pixels))
        elements = zip(stack, counts.suffix(stack.count)).filter { $1 > 0 }
            .sorted { ($1.1, $0.0.key) < ($0.1, $1.0.key) }.map(\.0)
        // What changed beside or under a bar shows through it.
        let sources: [CGRect] = (known + elements.map(screen.screenFrame)).map {
            $0.isInfinite ? $0 : $0.insetBy(dx: -ScreenDetails.Part.reach, dy: -ScreenDetails.Part.reach)
        }
        parts = zip(front, counts.dropFirst(known.count)).filter { part, count in
            count > 0 && !sources.contains { $0.intersects(part.frame ?? .null) }
        }.map(\.0)
        var places: [String] = parts.map(\.name)
        if !elements.isEmpty {
            let view: String? = elements.count == 1 ? view(comparison, on: screen, names: names, pixels: pixels) : nil
            places.append((view.map { $0 + " of " } ?? "") + names.name(of: elements.map(\.id).sorted()))
        }
        guard !places.isEmpty else {
            place = known.isEmpty ? "outside every element" : nil
            return
        }
        let isMore: Bool = known.isEmpty && counts.reduce(0, +) < comparison.count
        place =
            "inside " + Naming.list(places)
            + (isMore ? " and outside \(parts.count + elements.count == 1 ? "it" : "them")" : "")
    }

    /// The smallest view that holds all of the one element's differing pixels, if it is less than the element.
    private func view(
        _ comparison: PixelComparison, on screen: ScreenRecord, names: ElementNames, pixels: (CGRect) -> PixelRect
    ) -> String? {
        guard elements[0].transform.isEmpty, let views = names.details?.elements[elements[0].id]?.views else {
            return nil
        }
        let box: CGRect = screen.screenFrame(of: elements[0])
        let changed: PixelRect = comparison.bounds(in: pixels(box))
        let pairs: [ViewChange] = ViewChange.pairs(views, views)
        let holders = Set<Int>(pairs.compactMap(\.parent))
        let fitting: [(pair: ViewChange, area: Int)] = pairs.enumerated().dropFirst().compactMap { index, pair in
            guard let view = pair.new, !view.isHidden, !holders.contains(index) else { return nil }
            let own: PixelRect = pixels(view.frame.moved(by: box.origin)).grown(x: 1, y: 1)
            return own.intersection(changed) == changed ? (pair, own.area) : nil
        }
        return fitting.min { $0.area < $1.area }?.pair.subject
    }
}

extension ScreenDetails.Part {
    /// How far beyond its frame a bar's blur, fade or shadow goes, in points.
    static let reach: CGFloat = 32
}
