import Foundation
import LayoutshotDisplay
import LayoutshotPixels

/// An SVG document, which is drawn afresh at each size.
struct VectorImage: Sendable {
    private static let byteLimit: Int = 32 << 20
    private static let sides: ClosedRange<CGFloat> = 0.01...1_000_000

    let document: Data
    /// In points.
    let size: CGSize
    private let library: SVGLibrary

    /// Nil for a file of another format.
    init?(_ file: Data) throws {
        guard ImageError.isSVG(file) else { return nil }
        guard let library = SVGLibrary.shared else {
            throw DrawingError(
                "SVG and PDF images need librsvg 2.52 or later, which is not installed",
                hint: "install it with 'apt install librsvg2-2'", isEnvironmental: true)
        }
        try Self.check(file)
        self.library = library
        document = file
        size = try library.size(of: file)
        guard Self.sides.contains(size.width), Self.sides.contains(size.height) else {
            throw ImageError(
                "the SVG file has no size, or one above the limit of a million points a side",
                hint: "give it a width and a height, or a viewBox")
        }
    }

    /// `region` of the image stretched to `width` by `height` pixels.
    func bitmap(width: Int, height: Int, region: PixelRect) throws -> Bitmap {
        let grid = RasterGrid(resolution: SIMD2(Double(width) / size.width, Double(height) / size.height))
        return try Context.draw(region, of: grid) { try library.draw(document, size: size, in: $0) }
    }

    /// Refuses what would silently be left out: librsvg has neither the scene's fonts nor its folder.
    private static func check(_ file: Data) throws(ImageError) {
        guard file.count <= byteLimit else {
            throw ImageError("the SVG is larger than the limit of 32 MiB", hint: "export it as a PNG")
        }
        if file.range(of: Data("</text>".utf8)) != nil {
            throw ImageError("the SVG file holds live text", hint: "export it with its text as outlines")
        }
        guard file.range(of: Data("<image".utf8)) != nil else { return }
        let link: String = #"<image\b[^<>]{0,2000}?\bhref\s*=\s*["'](?!data:|#)"#
        if String(decoding: file, as: UTF8.self).range(of: link, options: .regularExpression) != nil {
            throw ImageError("the SVG file links to another picture", hint: "export it with its pictures embedded")
        }
    }
}
