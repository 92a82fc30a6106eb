import Foundation
import LayoutshotLayout
import LayoutshotSnapshots

extension ScreenRecord {
    /// A screen of 300 x 5000 points.
    init(_ elements: [ElementRecord]) {
        self.init(size: CGSize(width: 300, height: 5000), scale: 2, elements: elements)
    }

    /// Cells that fill the width, in rows of 40 points.
    static func grid(count: Int, columns: Int = 1, section: Int = 0, top: CGFloat = 0, gap: CGFloat = 0)
        -> [ElementRecord]
    {
        let width: CGFloat = 300 / CGFloat(columns)
        return (0..<count).map { item in
            let origin = CGPoint(
                x: CGFloat(item % columns) * width, y: top + CGFloat(item / columns) * (40 + gap))
            return ElementRecord(
                .cell(section: section, item: item),
                frame: CGRect(origin: origin, size: CGSize(width: width, height: 40)))
        }
    }
}
