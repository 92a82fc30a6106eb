import Foundation
import LayoutshotLayout
import LayoutshotPixels

extension PixelShifts {
    /// More would take longer to check than they are worth.
    private static let limit: Int = 2_000

    /// What only moved between two screens.
    ///
    /// - Parameters:
    ///   - old: One screen.
    ///   - new: The other.
    ///   - difference: Their descriptions, when both have one.
    ///   - changedParts: The names of the bars and overlays that changed themselves.
    ///   - pixelScale: Pixels to a point.
    init(
        from old: ScreenRecord, to new: ScreenRecord, difference: DetailDifference?, changedParts: Set<String>,
        pixelScale: CGFloat
    ) {
        self.init()
        func pixels(_ box: CGRect) -> PixelRect { PixelRect(touchedBy: box, pixelScale: pixelScale) }
        func shift(from: CGRect, to: CGRect) -> Shift? {
            func step(_ axis: Axis) -> Int {
                let pixels: CGFloat =
                    (to.start(axis) * pixelScale).rounded() - (from.start(axis) * pixelScale).rounded()
                return abs(pixels) < 1e7 ? Int(pixels) : 0
            }
            let (dx, dy): (Int, Int) = (step(.horizontal), step(.vertical))
            guard dx != 0 || dy != 0 else { return nil }
            return Shift(box: pixels(to), dx: dx, dy: dy)
        }
        var arrived: [ElementRecord.Key: ElementRecord] = new.elementsByKey
        var inner: [Shift] = []
        for before in old.elements.prefix(Self.limit) {
            let target: ElementID? = difference.map { $0.target(of: before.id) } ?? before.id
            let from: CGRect = old.screenFrame(of: before)
            guard let target,
                let after = arrived.removeValue(forKey: ElementRecord.Key(id: target, copy: before.key.copy))
            else {
                if target != nil { wakes.append(pixels(from)) }
                continue
            }
            let to: CGRect = new.screenFrame(of: after)
            let isSameSize: Bool = [from.width, from.height].isNear([to.width, to.height])
            let own: Shift? = shift(from: from, to: to)
            if after.id.category != .decoration { kept.append(pixels(to)) }
            if after.isPinned, own == nil, isSameSize { covers.append(pixels(to)) }
            if let own {
                shifts.append(own)
                wakes += [pixels(from), pixels(to)].map { $0.grown(x: Int(12 * pixelScale), y: Int(12 * pixelScale)) }
            }
            guard let views = difference?.old.elements[before.id]?.views,
                let others = difference?.new.elements[target]?.views
            else { continue }
            for move in ViewDifference(from: views, to: others, trustsLengths: true).moves {
                let source: CGRect = move.old.moved(by: from.origin)
                guard var found = shift(from: source, to: move.new.moved(by: to.origin)) else { continue }
                found.box = found.box.union(pixels(move.old.moved(by: to.origin)))
                inner.append(found)
            }
        }
        // Without a shift, nothing has been carried into view or out of it.
        if shifts.isEmpty { wakes = [] }
        for element in arrived.values {
            let box: PixelRect = pixels(new.screenFrame(of: element))
            let isAtEdge: Bool = !CGRect(origin: .zero, size: new.size).contains(new.screenFrame(of: element))
            if !shifts.isEmpty, difference.map({ !$0.isInserted(element.id) }) ?? isAtEdge {
                wakes.append(box)
            } else if element.id.category != .decoration {
                kept.append(box)
            }
        }
        for part in difference?.new.parts ?? [] where !shifts.isEmpty {
            guard let frame = part.frame else { continue }
            if changedParts.contains(part.name) {
                kept.append(pixels(frame))
            } else {
                covers.append(pixels(frame.insetBy(dx: -ScreenDetails.Part.reach, dy: -ScreenDetails.Part.reach)))
            }
        }
        shifts += inner.prefix(Self.limit)
    }
}
