import Foundation
import Layoutshot
import LayoutshotPixels

extension Scene {
    /// A screen of 200 x 400 at 1x, whose status bar is 20 high.
    static func page(_ text: String) throws -> Scene {
        try Scene(parsing: "device: {width: 200, height: 400, scale: 1, safeArea: {top: 20}}\n" + text)
    }

    /// A section of plain rows, 100 high unless it says otherwise.
    static func rows(_ color: String, count: Int = 10, height: Int = 100, layout: String = "") -> String {
        "{items: \(count), cell: {background: \(color)}, "
            + "layout: {group: {type: vertical, height: \(height), subitems: [{}]}, \(layout)}}"
    }

    func pixels(at offset: CGFloat = 0) throws -> Bitmap {
        try Bitmap(decoding: render(.png, at: .points(offset)).data)
    }
}

extension Bitmap {
    /// The box around the pixels of one colour, as x, y, width and height; empty when there is none.
    func box(of color: UInt32) -> [Int] {
        let found = pixels.indices.filter { pixels[$0] == color }
        guard let first = found.first, let last = found.last else { return [] }
        let columns = found.map { $0 % width }
        let left = columns.min() ?? 0
        return [left, first / width, (columns.max() ?? 0) - left + 1, last / width - first / width + 1]
    }

    /// The lowest and the highest green in some rows.
    func greens(inRows rows: Range<Int>) -> ClosedRange<Int> {
        let values = rows.flatMap { y in (0..<width).map { color(x: $0, y: y).green } }
        return (values.min() ?? 0)...(values.max() ?? 0)
    }
}
