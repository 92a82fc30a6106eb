import Foundation
import Layoutshot
import LayoutshotPixels
import TestSupport

/// A scene of one white cell, 48 points square, and the files beside it.
struct ImageScene {
    static let red: UInt32 = 0xFFFF_0000
    static let green: UInt32 = 0xFF00_FF00
    static let blue: UInt32 = 0xFF00_00FF
    static let white: UInt32 = 0xFFFF_FFFF
    static let black: UInt32 = 0xFF00_0000

    let folder: ScratchFolder

    init() throws { folder = try ScratchFolder() }

    /// An SVG, 2 units square, whose left half has a colour.
    static func half(_ color: String, size: String = #"viewBox="0 0 2 2""#) -> String {
        #"<svg xmlns="http://www.w3.org/2000/svg" \#(size)><rect width="1" height="2" fill="\#(color)"/></svg>"#
    }

    func scene(_ cell: String, _ keys: String = "") throws -> Scene {
        let text = """
            device: {width: 48, height: 48, scale: 2}
            background: white
            sections: [{items: 1, layout: {group: {type: vertical, height: 48, subitems: [{}]}}}]
            templates: {cell: \(cell)}
            \(keys)
            """
        return try Scene(contentsOf: folder.write(text, to: "scene.yaml"))
    }

    /// 96 pixels square.
    func picture(_ cell: String, _ keys: String = "") throws -> Bitmap {
        try Bitmap(decoding: scene(cell, keys).render(.png).data)
    }

    /// The cell as another program draws its PDF or SVG.
    func document(_ format: PictureFormat, _ cell: String) throws -> Bitmap {
        let path = try folder.write(scene(cell).render(format).data, to: "out").path
        let command =
            format == .pdf
            ? ["pdftoppm", "-png", "-r", "144", path] : ["rsvg-convert", "-w", "96", "-h", "96", path]
        return try Bitmap(decoding: ProgramRun(command[0], Array(command.dropFirst())).outputBytes)
    }
}
