import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// Many pictures on one labelled page, all at their size in points.
package struct Sheet {
    package struct Entry {
        package var picture: DisplayList
        package var label: String
        /// A second, quieter line.
        package var detail: String
        /// Whether it gets a card's corners and shadow. A picture in a bezel has its own outline.
        package var isCard: Bool

        package init(_ picture: DisplayList, label: String, detail: String = "", isCard: Bool = true) {
            self.picture = picture
            self.label = label
            self.detail = detail
            self.isCard = isCard
        }
    }

    private static let margin: CGFloat = 48
    private static let gap: CGFloat = 40
    private static let ink: RGBA = .init(hex: 0x1C1C1E)
    private static let paper: RGBA = .init(hex: 0xE2E4EA)

    package var entries: [Entry]
    package var title: String?
    /// Pictures to a row; nil for as many as make the page about 16 by 10.
    package var columns: Int?
    /// Pixels to a point; nil for the smallest among the pictures.
    package var scale: CGFloat?

    package init(entries: [Entry], title: String? = nil, columns: Int? = nil, scale: CGFloat? = nil) {
        self.entries = entries
        self.title = title
        self.columns = columns
        self.scale = scale
    }

    /// Labels that are too long for their picture end in an ellipsis.
    package func displayList() -> DisplayList {
        let grid = PixelGrid(scale: scale ?? entries.map(\.picture.scale).min() ?? 1)
        let captionHeight: CGFloat = entries.contains { !$0.detail.isEmpty } ? 56 : 36
        var layers: [Layer] = []
        var right: CGFloat = Self.margin + (title == nil ? 0 : 240)
        var y: CGFloat = Self.margin + (title == nil ? 0 : 60)
        for row in rows {
            var x: CGFloat = Self.margin
            for entry in row {
                let place = Projection(tx: grid.round(x), ty: grid.round(y + captionHeight))
                layers += Self.layers(of: entry, captionHeight: captionHeight, grid: grid).map { layer in
                    Layer(layer.content, transform: place, clip: layer.clip)
                }
                x += Self.width(of: entry) + Self.gap
            }
            right = max(right, x - Self.gap)
            y += captionHeight + (row.map(\.picture.size.height).max() ?? 0) + Self.gap
        }
        let size = CGSize(
            width: (right + Self.margin).rounded(.up), height: (y - Self.gap + Self.margin).rounded(.up))
        let paper = Drawing([
            .fill(Path(rectangle: CGRect(origin: .zero, size: size)), .solid(Self.paper))
        ])
        if let title {
            let box = CGRect(x: Self.margin, y: Self.margin - 8, width: right - Self.margin, height: 44)
            let heading = TextBlock(line: title, size: 32, weight: 700, alignment: .left)
            layers.append(Layer(.drawing(Drawing([heading.command(Self.ink, centeredIn: box, on: grid)]))))
        }
        return DisplayList(size: size, scale: grid.scale, layers: [Layer(.drawing(paper))] + layers)
    }

    /// Where the sheet lies on a page of exactly `size`, and at which scale.
    package func geometry(in size: PixelSize) throws -> StageGeometry {
        try StageGeometry(Presentation(size: size), around: displayList().size, isScreen: false)
    }

    /// The sheet in the middle of a page of exactly `size`.
    package func displayList(in size: PixelSize) throws -> DisplayList {
        let geometry: StageGeometry = try geometry(in: size)
        var scaled: Sheet = self
        scaled.scale = geometry.scale
        return Stage(geometry, ground: Self.paper).present(scaled.displayList())
    }

    private var rows: [ArraySlice<Entry>] {
        let count: Int = max(1, min(columns ?? fittingColumns, entries.count))
        return stride(from: 0, to: entries.count, by: count).map { entries[$0...].prefix(count) }
    }

    /// Up to five phones stay on one row; beyond that, the rows come out even.
    private var fittingColumns: Int {
        let total: CGFloat = entries.reduce(0) { $0 + Self.width(of: $1) + Self.gap }
        let height: CGFloat = (entries.map(\.picture.size.height).max() ?? 0) + 2 * Self.gap
        let rows: Int = max(1, Int((total / height / 1.6).squareRoot().rounded()))
        return (entries.count + rows - 1) / rows
    }

    /// A narrow picture still leaves room for its label.
    private static func width(of entry: Entry) -> CGFloat { max(entry.picture.size.width, 120) }

    private static func layers(of entry: Entry, captionHeight: CGFloat, grid: PixelGrid) -> [Layer] {
        let box = CGRect(origin: .zero, size: entry.picture.size)
        let outline = Path(rounded: box, radius: entry.isCard ? min(10, box.width / 20) : 0)
        let line = CGRect(x: 0, y: -captionHeight, width: width(of: entry), height: 24)
        let captions: [Command] = [
            TextBlock(line: entry.label, size: 18, weight: 600, alignment: .left).command(
                ink, centeredIn: line, on: grid),
            TextBlock(line: entry.detail, size: 15, alignment: .left).command(
                ink.faded(to: 0.6), centeredIn: line.offsetBy(dx: 0, dy: 22), on: grid),
        ]
        let shadow: Command = .shadow(
            outline.mapped { CGPoint(x: $0.x, y: $0.y + 4) }, RGBA.black.faded(to: 0.16), blur: 16)
        return [Layer(.drawing(Drawing(captions)))] + (entry.isCard ? [Layer(.drawing(Drawing([shadow])))] : [])
            + [Layer(.group(entry.picture.layers), clip: outline)]
    }
}
