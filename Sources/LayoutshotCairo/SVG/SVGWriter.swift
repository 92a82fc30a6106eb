import Foundation
import LayoutshotDisplay

extension Renderer {
    /// An SVG file that needs no other file or font. The same list gives the same bytes, which Cairo's own SVG, with
    /// its names from counters of the whole process, does not.
    package func svg(of list: DisplayList) throws -> Data {
        try list.checkSize()
        let writer = SVGWriter(renderer: self, grid: list.documentGrid)
        for layer in list.layers { try writer.add(layer, visible: CGRect(origin: .zero, size: list.size)) }
        let width: String = list.size.width.svg
        let height: String = list.size.height.svg
        let file: String = """
            <?xml version="1.0" encoding="UTF-8"?>
            <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" \
            width="\(width)" height="\(height)" viewBox="0 0 \(width) \(height)">
            <defs>
            \(writer.definitions)</defs>
            \(writer.body)</svg>

            """
        return Data(file.utf8)
    }
}

/// Collects the elements of an SVG file.
final class SVGWriter {
    let renderer: Renderer
    let grid: RasterGrid
    private(set) var definitions: String = ""
    private(set) var body: String = ""
    private var names: [String: String] = [:]
    private var pictureNames: [Picture.Key: String] = [:]

    init(renderer: Renderer, grid: RasterGrid) {
        self.renderer = renderer
        self.grid = grid
    }

    func add(_ layer: Layer, visible: CGRect) throws {
        guard layer.opacity > 0, let map = layer.transform.drawable else { return }
        guard map.isAffine else {
            if let picture = try renderer.flatten(layer, on: grid, visible: visible) { try add(picture) }
            return
        }
        guard let shown = layer.part(in: visible, map: map) else { return }
        try group(transform: map, clip: layer.clip, opacity: layer.opacity) {
            switch layer.content {
            case .drawing(let drawing): try add(drawing.commands, visible: shown)
            case .group(let layers): for inner in layers { try add(inner, visible: shown) }
            }
        }
    }

    func add(_ picture: Picture) throws {
        guard !picture.bitmap.pixels.isEmpty else { return }
        let name: String = try picture.key.flatMap { pictureNames[$0] } ?? define(picture)
        if let key = picture.key { pictureNames[key] = name }
        write(##"<use xlink:href="#\##(name)" transform="\##(picture.projection.svg)"/>"##)
    }

    func write(_ element: String) {
        body += element + "\n"
    }

    func group(transform: Projection = .identity, clip: Path?, opacity: Double, content: () throws -> Void) rethrows {
        var attributes: String = transform == .identity ? "" : #" transform="\#(transform.svg)""#
        if let clip {
            let name: String = define("clipPath", content: "<path \(clip.svg(rule: "clip-rule"))/>")
            attributes += #" clip-path="url(#\#(name))""#
        }
        if opacity < 1 { attributes += #" opacity="\#(opacity.svg)""# }
        write("<g\(attributes)>")
        try content()
        write("</g>")
    }

    /// SVG's masks go by brightness, so a filter turns the mask white and keeps its opacity.
    func masking(to area: CGRect, by mask: () throws -> Void, _ content: () throws -> Void) rethrows {
        let whitening: String = define(
            "filter", #"filterUnits="userSpaceOnUse" \#(area.svg)"#,
            content: #"<feColorMatrix values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 1 0"/>"#)
        let before: String = body
        body = ""
        try mask()
        let shape: String = #"<g filter="url(#\#(whitening))">\#(body)</g>"#
        body = before
        write(#"<g mask="url(#\#(define("mask", #"maskUnits="userSpaceOnUse" \#(area.svg)"#, content: shape)))">"#)
        try content()
        write("</g>")
    }

    /// The name of an element among the definitions, where equal ones stand once.
    func define(_ tag: String, _ attributes: String = "", content: String = "") -> String {
        let rest: String = "\(attributes.isEmpty ? "" : " ")\(attributes)>\(content)</\(tag)>\n"
        if let name = names[rest] { return name }
        let name: String = "\(tag)\(names.count)"
        names[rest] = name
        definitions += #"<\#(tag) id="\#(name)"\#(rest)"#
        return name
    }

    private func define(_ picture: Picture) throws -> String {
        let size: String = #"width="\#(picture.bitmap.width)" height="\#(picture.bitmap.height)""#
        return define(
            "image", #"\#(size) xlink:href="data:image/png;base64,\#(try picture.bitmap.png().base64EncodedString())""#)
    }
}
