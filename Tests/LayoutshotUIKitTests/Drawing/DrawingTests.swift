import LayoutshotPixels
import LayoutshotUIKit
import Testing

@MainActor
struct DrawingTests {
    private final class Canvas: UIView {
        var paint: (CGContext) -> Void = { _ in }

        override func draw(_ rect: CGRect) { UIGraphicsGetCurrentContext().map(paint) }
    }

    private func draw(opaque: Bool = false, _ paint: @escaping (CGContext) -> Void) throws -> Bitmap {
        let canvas = Canvas(frame: CGRect(x: 0, y: 0, width: 100, height: 100))
        canvas.isOpaque = opaque
        canvas.paint = paint
        return try canvas.painted()
    }

    @Test func arcsTurnAsUIKitCountsThem() {
        func arc(clockwise: Bool) -> UIBezierPath {
            UIBezierPath(arcCenter: .zero, radius: 10, startAngle: 0, endAngle: .pi / 2, clockwise: clockwise)
        }
        expect(arc(clockwise: true).bounds, 0, 0, 10, 10)
        expect(arc(clockwise: false).bounds, -10, -10, 20, 20)
        let corner = CGMutablePath()
        corner.move(to: .zero)
        corner.addArc(tangent1End: CGPoint(x: 20, y: 0), tangent2End: CGPoint(x: 20, y: 20), radius: 5)
        expect([corner.currentPoint.x, corner.currentPoint.y], [20, 5])
    }

    @Test func aReversedFigureMakesAHole() {
        let path = UIBezierPath(rect: CGRect(x: 0, y: 0, width: 30, height: 30))
        path.append(UIBezierPath(ovalIn: CGRect(x: 10, y: 10, width: 10, height: 10)).reversing())
        expect(
            [CGPoint(x: 5, y: 15), CGPoint(x: 15, y: 15), CGPoint(x: 35, y: 15)].map(path.contains),
            equals: [true, false, false])
    }

    @Test func transformsAndClipsAreSavedAndRestored() throws {
        let bitmap = try draw { context in
            context.saveGState()
            context.scaleBy(x: 2, y: 2)
            context.clip(to: CGRect(x: 0, y: 0, width: 10, height: 10))
            context.fill(CGRect(x: 5, y: 5, width: 20, height: 20))
            context.restoreGState()
            UIColor.red.setStroke()
            let line = UIBezierPath()
            line.move(to: CGPoint(x: 50, y: 50))
            line.addLine(to: CGPoint(x: 500, y: 50))
            line.lineWidth = 2
            line.stroke()
        }
        expect(bitmap.coverage, near: 200, by: 0)
        expect([bitmap.rgb(15, 15), bitmap.rgb(70, 50)], equals: [[0, 0, 0], [255, 0, 0]])
    }

    @Test func blendModesEraseAndRecolour() throws {
        let bitmap = try draw { context in
            context.fill(CGRect(x: 0, y: 0, width: 40, height: 40))
            context.clear(CGRect(x: 10, y: 10, width: 10, height: 10))
            context.setBlendMode(.sourceIn)
            context.setFillColor(UIColor.red.cgColor)
            context.fill(CGRect(x: 0, y: 0, width: 100, height: 20))
        }
        expect(bitmap.coverage, near: 1500, by: 0)
        expect([bitmap.rgb(5, 5), bitmap.rgb(5, 25)], equals: [[255, 0, 0], [0, 0, 0]])
    }

    @Test func aGradientStopsAtItsEndsUnlessAsked() throws {
        let colors = [UIColor.black.cgColor, UIColor.black.cgColor] as CFArray
        let gradient = try #require(CGGradient(colorsSpace: nil, colors: colors, locations: [0, 1]))
        for (options, rows) in [(CGGradientDrawingOptions(), 20.0), (.drawsAfterEndLocation, 90)] {
            let bitmap = try draw {
                $0.drawLinearGradient(
                    gradient, start: CGPoint(x: 0, y: 10), end: CGPoint(x: 0, y: 30), options: options)
            }
            expect(bitmap.coverage, near: rows * 100, by: 1)
        }
    }

    @Test func aRenderedImageIsCutToItsSizeAndCoreGraphicsFlipsIt() throws {
        let image = UIGraphicsImageRenderer(size: CGSize(width: 10, height: 10)).image {
            $0.fill(CGRect(x: 0, y: 0, width: 50, height: 5))
        }
        let upright = try draw { _ in image.draw(in: CGRect(x: 0, y: 0, width: 20, height: 20)) }
        expect(upright.coverage, near: 200, by: 0)
        let pixels = try #require(image.cgImage)
        let flipped = try draw { $0.draw(pixels, in: CGRect(x: 0, y: 0, width: 20, height: 20)) }
        expect(
            [upright.rgb(9, 4), flipped.rgb(9, 4), flipped.rgb(9, 15)],
            equals: [[0, 0, 0], [255, 255, 255], [0, 0, 0]])
    }

    @Test func anOpaqueViewWithNoBackgroundIsBlackWhereItDoesNotDraw() throws {
        let bitmap = try draw(opaque: true) { $0.fill(CGRect(x: 0, y: 0, width: 1, height: 1)) }
        expect(bitmap.rgb(50, 50), equals: [0, 0, 0])
    }
}
