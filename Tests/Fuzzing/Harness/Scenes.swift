import Foundation
import LayoutshotDisplay
import LayoutshotLayout
import LayoutshotScene
import LayoutshotSceneFile

/// Reads a scene, lays it out and makes its display lists. Every data file is `table`, so no real file is opened.
func layOut(scene bytes: [UInt8], named name: String, table: [UInt8]) throws {
    let scene: Scene = try read(scene: bytes, named: name, table: table)
    // Millions of items are allowed to take seconds, which would starve the search.
    guard scene.sections.reduce(0, { $0 + $1.items.count }) <= 2000 else { return }
    let measurer = FixedMeasurer()
    let laidOut = try LaidOutScene(scene, text: measurer, images: measurer)
    for place in try laidOut.positions(offsets: [scene.offset, .bottom], sectionOffsets: []) {
        _ = try laidOut.displayList(of: laidOut.screen(at: place.position), style: PictureStyle())
    }
}

func layOut(table: [UInt8]) throws {
    let scene: String = """
        sections: {from: a.csv, groupBy: kind, layout: {group: {type: masonry}}}
        templates: {cell: {text: "{title}"}}
        """
    try layOut(scene: Array(scene.utf8), named: "scene.yaml", table: table)
}

private func read(scene bytes: [UInt8], named name: String, table: [UInt8]) throws -> Scene {
    do {
        return try SceneDocument(bytes: bytes, name: name, data: DataFiles { _, _ in table }).scene
    } catch let error as LayoutshotError {
        precondition(error.diagnostics.contains { $0.severity == .error }, "a refusal must say why")
        throw error
    }
}

/// Stands in for Pango and the image decoders.
private final class FixedMeasurer: TextMeasurer, ImageMeasurer {
    func measure(_ text: TextBlock, width: CGFloat) -> TextMetrics {
        TextMetrics(
            size: CGSize(width: min(width, 60), height: 20), firstBaseline: 15, lineCount: 1, isTruncated: false)
    }

    func size(of image: ImageName) -> CGSize { CGSize(width: 40, height: 30) }
}
