import Foundation
import LayoutshotCairo
import LayoutshotDisplay
import LayoutshotPixels
import TestSupport
import Testing

/// Small drawings and pages that the tests share.
enum Samples {
    static let red = RGBA(255, 0, 0)
    static let blue = RGBA(0, 0, 255)

    /// "quarters" is red, green, blue and white from the top left; every other image is an empty file.
    static func renderer(cacheBytes: Int = 64 << 20) throws -> Renderer {
        var image = Bitmap(width: 200, height: 200, filledWith: 0xFFFF_FFFF)
        let colors: [UInt32] = [0xFFFF_0000, 0xFF00_FF00, 0xFF00_00FF]
        for (quarter, color) in zip(image.bounds.pieces(width: 100, height: 100), colors) {
            image.fill(quarter, with: color)
        }
        let file: Data = try image.png()
        return Renderer(
            fonts: try FontLibrary(), images: { $0.name == "quarters" ? file : Data() }, cacheBytes: cacheBytes)
    }

    static func rectangle(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> Path {
        Path(rectangle: CGRect(x: x, y: y, width: width, height: height))
    }

    static func circle(x: CGFloat, y: CGFloat, radius: CGFloat) -> Path {
        let handle: CGFloat = 0.5523
        let turns: [(x: CGFloat, y: CGFloat)] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 0)]
        func point(_ across: CGFloat, _ down: CGFloat) -> CGPoint {
            CGPoint(x: x + across * radius, y: y + down * radius)
        }
        let arcs: [Path.Segment] = zip(turns, turns.dropFirst()).map { from, to in
            .curve(
                control1: point(from.x + handle * to.x, from.y + handle * to.y),
                control2: point(to.x + handle * from.x, to.y + handle * from.y), end: point(to.x, to.y))
        }
        return Path([.move(point(1, 0))] + arcs + [.close])
    }

    static func text(_ string: String, size: CGFloat = 17, weight: Int = 400, lines: Int = 1) -> TextBlock {
        TextBlock(string, font: TextBlock.Font(size: size, weight: weight), lineHeight: size * 1.25, lineLimit: lines)
    }

    static func layer(_ commands: Command..., transform: Projection = .identity, opacity: Double = 1) -> Layer {
        Layer(.drawing(Drawing(commands)), transform: transform, opacity: opacity)
    }

    static func page(
        width: CGFloat = 100, height: CGFloat = 100, scale: CGFloat = 1, background: RGBA = .white, _ layers: [Layer]
    ) -> DisplayList {
        DisplayList(
            size: CGSize(width: width, height: height), scale: scale,
            layers: [layer(.fill(rectangle(0, 0, width, height), .solid(background)))] + layers)
    }

    /// 100 by 100, with every kind of command.
    static func card(_ title: String) -> Drawing {
        let stops: [GradientStop] = [GradientStop(RGBA(255, 149, 0), at: 0), GradientStop(RGBA(88, 86, 214), at: 1)]
        return Drawing([
            .shadow(rectangle(0, 3, 100, 100), RGBA(0, 0, 0, alpha: 0.4), blur: 8),
            .fill(rectangle(0, 0, 100, 100), .solid(.white)),
            .fill(rectangle(0, 0, 100, 60), .linear(stops, from: .zero, to: CGPoint(x: 100, y: 60))),
            .group(
                [.image(ImageName("quarters"), in: CGRect(x: 10, y: 10, width: 40, height: 40))],
                clip: circle(x: 30, y: 30, radius: 20), opacity: 0.9),
            .stroke(
                circle(x: 75, y: 30, radius: 12), .radial(stops, center: CGPoint(x: 65, y: 20), radius: 30), width: 4),
            .text(text(title, size: 13, lines: 2), .black, in: CGRect(x: 5, y: 63, width: 90, height: 34)),
        ])
    }

    /// Cards under every kind of transform, which scroll beneath a translucent bar.
    static func screen(offset: CGFloat = 0, scale: CGFloat = 2) -> DisplayList {
        let transforms: [Projection] = [
            .identity, Projection(a: 0.83, d: 0.83), Projection(a: 0.96, b: 0.28, c: -0.28, d: 0.96, tx: 12, ty: -10),
            Projection(a: 0.9, b: 0.15, px: 0.003), Projection(tx: 0.3, ty: 0.6),
            Projection(a: -1.07, d: 0.61, tx: 100),
        ]
        let titles: [String] = ["Night Sky and a title too long to fit", "مرحبا שלום", "Café 🎉 ❤️", "สวัสดี नमस्ते"]
        let cards: [Layer] = (0..<12).map { number in
            let place = Projection(
                tx: CGFloat(15 + number % 3 * 120), ty: CGFloat(35 + number / 3 * 125) - offset)
            return Layer(
                .drawing(card(titles[number % 4])), transform: transforms[number % 6].then(place),
                opacity: number == 7 ? 0.5 : 1, clip: number > 8 ? circle(x: 50, y: 50, radius: 55) : nil)
        }
        let bar: Layer = layer(.fill(rectangle(0, 0, 380, 24), .solid(RGBA(200, 220, 250, alpha: 0.8))))
        return page(width: 380, height: 520, scale: scale, background: RGBA(242, 242, 247), cards + [bar])
    }
}

extension Bitmap {
    /// The mean difference of the colour channels, in levels.
    func meanDifference(from other: Bitmap) throws -> Double {
        try #require(bounds == other.bounds)
        var total: Int = 0
        for (first, second) in zip(pixels, other.pixels) where first != second {
            for shift: UInt32 in [0, 8, 16] { total += abs(Int(first >> shift & 0xFF) - Int(second >> shift & 0xFF)) }
        }
        return Double(total) / Double(3 * pixels.count)
    }

    /// How many pixels' worth of a white page are covered, judging by green.
    var ink: Double { Double(pixels.reduce(0) { $0 + 255 - Int($1 >> 8 & 0xFF) }) / 255 }
}

extension DisplayList {
    func scrolled(by points: Int) -> DisplayList {
        DisplayList(size: size, scale: scale, layers: layers, scrollDistance: CGFloat(points))
    }
}

extension Renderer {
    func png(of list: DisplayList, jobs: Int = 1) throws -> Data {
        var file = Data()
        try writePNG(of: list, jobs: jobs) { file.append($0) }
        return file
    }

    func pdf(of lists: [DisplayList]) throws -> Data {
        var file = Data()
        let document = try PDFDocument(renderer: self, title: "Sample") { file.append($0) }
        for list in lists { try document.add(list) }
        try document.finish()
        return file
    }
}
