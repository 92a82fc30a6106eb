import Foundation
import LayoutshotCairo
import LayoutshotDisplay
import LayoutshotPixels
import Synchronization
import Testing

struct PNGSequenceTests {
    private let offsets: [Int] = [0, 7, 7, 40, 13, -5]

    private func files(jobs: Int, renderer: Renderer, hint: (Int) -> Int) throws -> [Data] {
        let sequence = PNGSequence(jobs: jobs)
        var files: [Data] = []
        for offset in offsets {
            let screen: DisplayList = Samples.screen(offset: CGFloat(offset), scale: 1)
            try sequence.add(screen.scrolled(by: hint(offset)), drawnBy: renderer) { files.append($0) }
        }
        try sequence.finish()
        return files
    }

    @Test func aFrameHasTheSameBytesAloneAndOnAnyThreads() throws {
        let renderer: Renderer = try Samples.renderer()
        let alone: [Data] = try offsets.map {
            try renderer.png(of: Samples.screen(offset: CGFloat($0), scale: 1).scrolled(by: $0))
        }
        #expect(try files(jobs: 1, renderer: renderer) { $0 } == alone)
        #expect(try files(jobs: 4, renderer: Samples.renderer(cacheBytes: 3 << 20)) { $0 } == alone)
    }

    @Test func noHintChangesAPixel() throws {
        let renderer: Renderer = try Samples.renderer()
        let expected: [Bitmap] = try offsets.map {
            try renderer.bitmap(of: Samples.screen(offset: CGFloat($0), scale: 1))
        }
        for hint in [{ $0 }, { _ in 0 }, { $0 < 9 ? .min : .max }] as [(Int) -> Int] {
            #expect(try files(jobs: 2, renderer: renderer, hint: hint).map { try Bitmap(decoding: $0) } == expected)
        }
    }

    /// With no cache, each band that is drawn reads one of the images again.
    @Test func bandsThatOnlyMovedAreNotDrawnAgain() throws {
        final class Counter: Sendable { let reads = Atomic<Int>(0) }
        let counter = Counter()
        let file: Data = try Bitmap(width: 1, height: 1, filledWith: 0xFF00_0000).png()
        let renderer = Renderer(
            fonts: try FontLibrary(),
            images: { _ in
                counter.reads.add(1, ordering: .relaxed)
                return file
            }, cacheBytes: 0)
        let sequence = PNGSequence(jobs: 1)
        let reads: [Int] = try [0, 10].map { offset in
            let rows: [Layer] = (0..<30).map { row in
                Samples.layer(
                    .image(ImageName("\(row)"), in: CGRect(x: 0, y: 0, width: 50, height: 20)),
                    transform: Projection(ty: CGFloat(row * PNGBand.height - offset)))
            }
            try sequence.add(Samples.page(height: 640, rows).scrolled(by: offset), drawnBy: renderer) { _ in }
            return counter.reads.exchange(0, ordering: .relaxed)
        }
        #expect(reads[0] >= 20 && reads[1] <= 3)
    }

    @Test func onlyAPageThatMayShowThroughHasAlpha() throws {
        let stops: [GradientStop] = [GradientStop(.black, at: 0), GradientStop(.white, at: 1)]
        let gradient: Layer = Samples.layer(
            .fill(Samples.rectangle(0, 0, 33, 33), .linear(stops, from: .zero, to: CGPoint(x: 9, y: 9))))
        let renderer: Renderer = try Samples.renderer()
        let types: [UInt8] = try [(33, [gradient]), (34, [gradient]), (33, [])].map {
            (side: CGFloat, layers: [Layer]) in
            try renderer.png(of: Samples.page(width: side, height: side, scale: 1.5, background: .clear, layers))[25]
        }
        #expect(types == [2, 6, 6])
    }

    @Test func aPageBeyondCairosLimitIsStreamed() throws {
        let page: DisplayList = Samples.page(
            width: 20, height: 40_000,
            [Samples.layer(.stroke(Samples.rectangle(5, 5, 10, 39_990), .solid(.black), width: 2))])
        var pieces: [Data] = []
        try Samples.renderer().writePNG(of: page, jobs: 2) { pieces.append($0) }
        let bitmap = try Bitmap(decoding: Data(pieces.joined()))
        #expect(bitmap.height == 40_000 && bitmap[10, 39_995] == 0xFF00_0000 && bitmap[10, 39_990] == .max)
    }

    @Test func aFailureOnAWorkerReachesTheCaller() throws {
        let broken: Layer = Samples.layer(.image(ImageName("empty"), in: CGRect(x: 0, y: 900, width: 9, height: 9)))
        #expect(throws: DrawingError.self) {
            try Samples.renderer().png(of: Samples.page(height: 2000, [broken]), jobs: 3)
        }
    }
}
