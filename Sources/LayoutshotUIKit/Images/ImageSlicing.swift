import Foundation
import LayoutshotDisplay

/// How a resizable image fills a box: its corners keep their size, and the parts between them stretch or repeat.
struct ImageSlicing: Equatable {
    /// A stretch of the image along one axis, and where it is drawn.
    private struct Span {
        /// The whole image, placed so that the right part of it falls on `shown`.
        let image: (start: CGFloat, length: CGFloat)
        let shown: (start: CGFloat, length: CGFloat)
    }

    /// The most repeats along one axis. Beyond it the middle is stretched.
    private static let tileLimit: CGFloat = 200

    /// In points.
    let caps: UIEdgeInsets
    let mode: UIImage.ResizingMode

    /// - Parameters:
    ///   - size: The image's own, in points.
    ///   - box: What to fill.
    ///   - stretching: Draws the whole image in a rectangle.
    func commands(size: CGSize, in box: CGRect, stretching: (CGRect) -> [Command]) -> [Command] {
        let columns: [Span] = spans(caps.left, caps.right, of: size.width, from: box.minX, over: box.width)
        let rows: [Span] = spans(caps.top, caps.bottom, of: size.height, from: box.minY, over: box.height)
        return rows.flatMap { row in
            columns.flatMap { column in
                let whole = CGRect(
                    x: column.image.start, y: row.image.start, width: column.image.length, height: row.image.length)
                return stretching(whole).clipped(
                    to: CGRect(
                        x: column.shown.start, y: row.shown.start, width: column.shown.length, height: row.shown.length)
                )
            }
        }
    }

    private func spans(_ before: CGFloat, _ after: CGFloat, of own: CGFloat, from start: CGFloat, over length: CGFloat)
        -> [Span]
    {
        let first: CGFloat = min(max(0, before), own)
        let last: CGFloat = min(max(0, after), own - first)
        // Caps that meet leave a sliver to stretch, and caps that do not fit shrink together.
        let middle: CGFloat = max(own - first - last, 0.25)
        let shrink: CGFloat = first + last > length ? length / (first + last) : 1
        let room: CGFloat = length - (first + last) * shrink
        var spans: [Span] = [
            Span(image: (start, own * shrink), shown: (start, first * shrink)),
            Span(
                image: (start + length - own * shrink, own * shrink),
                shown: (start + length - last * shrink, last * shrink)),
        ]
        let repeats: Bool = mode == .tile && middle > 1
        if repeats, room / middle > Self.tileLimit {
            Host.current.warnOfNoEffect("tiling an image more than 200 times a side", hint: "it is stretched instead")
        }
        if repeats, room / middle <= Self.tileLimit {
            for offset in stride(from: 0, to: room, by: middle) {
                spans.append(
                    Span(image: (start + offset, own), shown: (start + first + offset, min(middle, room - offset))))
            }
        } else {
            let factor: CGFloat = room / middle
            spans.append(Span(image: (start + first - first * factor, own * factor), shown: (start + first, room)))
        }
        return spans.filter { $0.shown.length > 1e-6 }
    }
}

extension [Command] {
    func clipped(to box: CGRect) -> [Command] { [.group(self, clip: Path(rectangle: box), opacity: 1)] }
}
