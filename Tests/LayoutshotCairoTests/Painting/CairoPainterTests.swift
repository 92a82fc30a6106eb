import Foundation
import LayoutshotCairo
import LayoutshotDisplay
import LayoutshotPixels
import Testing

struct CairoPainterTests {
    private let renderer: Renderer

    init() throws {
        renderer = try Samples.renderer()
    }

    private func draw(_ commands: Command..., transform: Projection = .identity, scale: CGFloat = 1) throws -> Bitmap {
        try renderer.bitmap(of: Samples.page(scale: scale, [Layer(.drawing(Drawing(commands)), transform: transform)]))
    }

    @Test func fillsAndStrokesCoverTheirAreas() throws {
        let circle: Path = Samples.circle(x: 50, y: 50, radius: 30)
        let ring = Path(
            circle.segments + Samples.circle(x: 50, y: 50, radius: 20).segments, usesEvenOddRule: true)
        #expect(try abs(draw(.fill(ring, .solid(.black))).ink / (.pi * 500) - 1) < 0.01)
        #expect(try abs(draw(.stroke(circle, .solid(.black), width: 4)).ink / (.pi * 240) - 1) < 0.01)
    }

    @Test(arguments: [1, 8, 30, 300] as [CGFloat])
    func aShadowFallsOffAsInCSS(blur: CGFloat) throws {
        let bitmap: Bitmap = try draw(.shadow(Samples.rectangle(50, -5000, 10000, 10000), .black, blur: blur), scale: 3)
        let errors: [Double] = (0..<300).map { x in
            let light: Double = 255 * erfc((Double(x) + 0.5 - 150) / (1.5 * blur) / 2.0.squareRoot()) / 2
            return abs(Double(bitmap.color(x: x, y: 150).red) - light)
        }
        #expect(errors.allSatisfy { $0 <= 2.5 }, "\(errors.max() ?? 0)")
    }

    @Test func gradientsMixTheirStops() throws {
        let stops: [GradientStop] = [
            GradientStop(.black, at: 0), GradientStop(Samples.red, at: 0.5),
            GradientStop(Samples.red.faded(to: 0), at: 1),
        ]
        let start = CGPoint(x: 10.5, y: 10.5)
        let all: Path = Samples.rectangle(0, 0, 100, 100)
        let linear: Bitmap = try draw(.fill(all, .linear(stops, from: start, to: CGPoint(x: 40.5, y: 50.5))))
        let radial: Bitmap = try draw(.fill(all, .radial(stops, center: start, radius: 50)))
        for bitmap in [linear, radial] {
            let found: [UInt32] = [0, 1, 5, 7, 12].map { bitmap[10 + 3 * $0, 10 + 4 * $0] }
            #expect(found == [0xFF00_0000, 0xFF33_0000, 0xFFFF_0000, 0xFFFF_6666, .max])
        }
    }

    @Test(arguments: [(5e7, 0.1), (5e7, 1e8), (-1e9, 1e-6), (0, 1e-9)] as [(CGFloat, CGFloat)])
    func aGradientOfAnySizeAndPlaceIsDrawn(start: CGFloat, length: CGFloat) throws {
        let stops: [GradientStop] = [GradientStop(.black, at: 0), GradientStop(RGBA(0, 0, 0, alpha: 0.999), at: 1)]
        let from = CGPoint(x: start, y: 0)
        let to = CGPoint(x: start + length, y: length)
        for paint in [Paint.linear(stops, from: from, to: to), .radial(stops, center: from, radius: length)] {
            let page: DisplayList = Samples.page([Samples.layer(.fill(Samples.rectangle(0, 0, 1e8, 2), paint))])
            #expect(try renderer.bitmap(of: page).ink == 200 && !renderer.pdf(of: [page]).isEmpty)
        }
    }

    @Test func anImageIsStretchedToItsBox() throws {
        let bitmap: Bitmap = try draw(.image(ImageName("quarters"), in: CGRect(x: 10, y: 20, width: 80, height: 40)))
        let found: [UInt32] = [(10, 20), (89, 20), (10, 59), (9, 20), (10, 60)].map { bitmap[$0, $1] }
        #expect(found == [0xFFFF_0000, 0xFF00_FF00, 0xFF00_00FF, .max, .max])
        #expect(try renderer.size(of: ImageName("quarters")) == CGSize(width: 200, height: 200))
    }

    @Test func anUnreadableImageIsNamed() {
        let error: DrawingError? = #expect(throws: DrawingError.self) {
            try draw(.image(ImageName("cover.png"), in: CGRect(x: 0, y: 0, width: 9, height: 9)))
        }
        #expect(error?.message == "cannot read the image 'cover.png': the file is empty")
    }

    @Test func aClipLeavesNoFringeOfWhatIsCovered() throws {
        let all: Path = Samples.rectangle(0, 0, 100, 100)
        let clip: Path = Samples.circle(x: 50, y: 50, radius: 40)
        let bitmap: Bitmap = try draw(
            .group([.fill(all, .solid(.black)), .fill(all, .solid(.white))], clip: clip, opacity: 1))
        #expect(bitmap.ink == 0)
    }

    @Test(arguments: [1e5, 1e7, 1e9] as [CGFloat])
    func theEndOfAHugeDrawingIsExact(length: CGFloat) throws {
        let stops: [GradientStop] = [GradientStop(Samples.red, at: 0), GradientStop(Samples.blue, at: 1)]
        let wedge = Path([
            .move(CGPoint(x: 90, y: length)), .line(CGPoint(x: 90, y: 0)), .line(CGPoint(x: -length, y: 0)), .close,
        ])
        let bitmap: Bitmap = try draw(
            .fill(Samples.rectangle(0, 0, 20, length), .linear(stops, from: .zero, to: CGPoint(x: 0, y: 2 * length))),
            .fill(wedge, .solid(RGBA(0, 255, 0))),
            .image(ImageName("quarters"), in: CGRect(x: 92, y: 0, width: 8, height: length)),
            transform: Projection(ty: 50 - length), scale: 3)
        let middle: PixelColor = bitmap.color(x: 30, y: 149)
        #expect(abs(middle.red - 128) <= 1 && abs(middle.blue - 128) <= 1 && middle.green == 0)
        let found: [UInt32] = [(30, 150), (224, 100), (216, 100), (277, 149), (277, 150)].map { bitmap[$0, $1] }
        #expect(found == [.max, 0xFF00_FF00, .max, 0xFF00_00FF, .max])
    }

    @Test func tilesJoinWithoutSeams() throws {
        let commands: [Command] = [.shadow(Samples.rectangle(20, -100, 20, 9000), .black, blur: 12)]
        let page: DisplayList = Samples.page(width: 60, height: 1200, [Layer(.drawing(Drawing(commands)))])
        let bitmap: Bitmap = try renderer.bitmap(of: page)
        #expect(bitmap.ink > 1200 * 19 && bitmap.pixels.dropFirst(60) == bitmap.pixels.dropLast(60))
    }

    @Test(arguments: [.nan, .infinity, -1, 0, 1e-300, 1e300] as [CGFloat])
    func wildNumbersDrawAPageOrThrow(number: CGFloat) {
        let box = CGRect(x: 0, y: 0, width: 50, height: 50)
        let wild = CGRect(x: 1, y: 1, width: number, height: 9)
        let color = RGBA(red: number, green: 0, blue: 0, alpha: number)
        let stops: [GradientStop] = [GradientStop(color, at: number), GradientStop(.black, at: 1)]
        let commands: [Command] = [
            .fill(Path(rectangle: wild), .solid(color)), .stroke(Path(rectangle: box), .solid(.black), width: number),
            .fill(Path(rectangle: box), .linear(stops, from: .zero, to: CGPoint(x: number, y: 0))),
            .fill(Path(rectangle: box), .radial(stops, center: .zero, radius: number)),
            .shadow(Path(rectangle: box), color, blur: number), .shadow(Path(rectangle: wild), .black, blur: 4),
            .text(Samples.text("a 🎉"), color, in: wild), .text(Samples.text("a 🎉", size: number), .black, in: box),
            .image(ImageName("quarters"), in: wild),
            .group([.fill(Path(rectangle: box), .solid(.black))], clip: Path(rectangle: wild), opacity: number),
        ]
        let layers: [Layer] =
            commands.map { Samples.layer($0) } + [
                Layer(.drawing(Samples.card("a")), opacity: number, clip: Path(rectangle: wild))
            ]
        for page in layers.map({ Samples.page([$0]) }) {
            for output in [{ try renderer.png(of: $0) }, { try renderer.pdf(of: [$0]) }, renderer.svg]
                as [(DisplayList) throws -> Data]
            {
                do {
                    let file: Data = try output(page)
                    #expect(file.count > 100)
                } catch {
                    #expect(error is DrawingError)
                }
            }
        }
    }
}
