import Foundation
import LayoutshotDisplay
import LayoutshotPixels

/// Draws and compresses pictures on several threads, and hands over their PNG files in order on the caller's.
///
/// A picture is cut into bands that move with its content. A band that holds the same layers as one of the picture
/// before is neither drawn nor compressed again. A device around the screen would make every band new, so such a picture
/// is cut into columns too. A file's bytes depend only on its display list.
package final class PNGSequence {
    /// A picture of more pixels is never cut into tiles, since those make up a file only when all are there.
    private static let mostTiledPixels: Int = 32 << 20

    private let pipeline: Pipeline
    private let bands: StripQueue<PNGBand>
    private let tiles: StripQueue<PNGTile>

    package init(jobs: Int) {
        pipeline = Pipeline(jobs: jobs, backlog: 6)
        bands = StripQueue(on: pipeline)
        tiles = StripQueue(on: pipeline)
    }

    /// Starts a picture. `deliver` gets its file during this or a later call, which also throws any failure.
    package func add(
        _ list: DisplayList, drawnBy renderer: Renderer, deliver: @escaping (Data) throws -> Void
    ) throws {
        var pieces: [Data] = []
        try add(list, drawnBy: renderer) { bytes, isLast in
            pieces += bytes
            if isLast { try deliver(Data(joining: pieces)) }
        }
    }

    /// Waits for all pictures and delivers them.
    package func finish() throws {
        defer { forget() }
        try pipeline.finish()
    }

    /// Calls `write` with each run of the file's pieces.
    fileprivate func add(
        _ list: DisplayList, drawnBy renderer: Renderer,
        write: @escaping ([Data], _ isLast: Bool) throws -> Void
    ) throws {
        do { try add(RasterPlan(list), scrolledBy: list.scrollPixels, drawnBy: renderer, write: write) } catch {
            // Some of the strips will never be compressed.
            forget()
            throw error
        }
    }

    private func forget() {
        bands.forget()
        tiles.forget()
    }

    private func add(
        _ plan: RasterPlan, scrolledBy distance: Int, drawnBy renderer: Renderer,
        write: @escaping ([Data], Bool) throws -> Void
    ) throws {
        let hasAlpha: Bool = !plan.isOpaque
        let page: PixelRect = plan.page
        let format = StripFormat(renderer: renderer, pictureWidth: page.width, hasAlpha: hasAlpha)
        if page.area <= Self.mostTiledPixels, let window = plan.screen?.window {
            let columns: [[Strip]] = plan.columns(around: window, scrolledBy: distance)
            return try add(columns, height: page.height, in: format) { try write([$0], true) }
        }
        let strips: [Strip] = Strip(plan.nodes, in: page).split(height: PNGBand.height, offset: distance)
        var stream = PNGStream(width: page.width, height: page.height, hasAlpha: hasAlpha)
        var opening: [Data] = [stream.opening]
        try bands.add(strips, in: format) {
            PNGBand($0, hasAlpha: hasAlpha)
        } then: { bands, isLast in
            try write(opening + bands.map { stream.add($0) } + (isLast ? [stream.closing] : []), isLast)
            opening = []
        }
    }

    private func add(
        _ columns: [[Strip]], height: Int, in format: StripFormat, deliver: @escaping (Data) throws -> Void
    ) throws {
        let counts: [Int] = columns.map(\.count)
        var done: ArraySlice<PNGTile> = []
        try tiles.add(Array(columns.joined()), in: format) {
            PNGTile(below: $0, pictureWidth: format.pictureWidth, hasAlpha: format.hasAlpha)
        } then: { tiles, isLast in
            done += tiles
            guard isLast else { return }
            let columns: [[PNGTile]] = counts.map { count in
                defer { done = done.dropFirst(count) }
                return Array(done.prefix(count))
            }
            try deliver(
                PNGTile.file(of: columns, width: format.pictureWidth, height: height, hasAlpha: format.hasAlpha))
        }
    }
}

extension Renderer {
    /// Writes one PNG of any size, in pieces, so that neither its pixels nor its file are ever whole in memory.
    package func writePNG(of list: DisplayList, jobs: Int = 1, to sink: (Data) throws -> Void)
        throws
    {
        try withoutActuallyEscaping(sink) { sink in
            let sequence = PNGSequence(jobs: jobs)
            try sequence.add(list, drawnBy: self) { bytes, _ in
                try sink(Data(joining: bytes))
            }
            try sequence.finish()
        }
    }
}

extension Data {
    fileprivate init(joining pieces: [Data]) {
        guard pieces.count != 1 else {
            self = pieces[0]
            return
        }
        self.init(capacity: pieces.reduce(0) { $0 + $1.count })
        for piece in pieces { append(piece) }
    }
}
