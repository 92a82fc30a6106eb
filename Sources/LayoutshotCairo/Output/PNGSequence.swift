import Foundation
import LayoutshotDisplay
import LayoutshotPixels

/// Draws and compresses pictures on several threads, and hands over their PNG files in order on the caller's.
///
/// A picture is cut into bands that move with its content. A band that holds the same layers as one of the picture
/// before is neither drawn nor compressed again. A file's bytes depend only on its display list.
package final class PNGSequence {
    /// Filled when its band is delivered, which is before any later picture that shares it is.
    private final class Slot {
        var band: PNGBand?
    }

    private struct Key: Hashable {
        let look: Strip.Look
        let hasAlpha: Bool
    }

    /// Bands to a job: enough to outweigh handing it over, and few enough to spread one picture over the threads.
    private static let batchSize: Int = 12
    /// Bands beyond this many pixels of a picture are not kept.
    private static let keptPixels: Int = 32 << 20

    private let pipeline: Pipeline
    private var previous: (renderer: Renderer, slots: [Key: Slot])?

    package init(jobs: Int) {
        pipeline = Pipeline(jobs: jobs, backlog: 6)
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
        defer { previous = nil }
        try pipeline.finish()
    }

    /// Calls `write` with each run of the file's pieces.
    func add(
        _ list: DisplayList, drawnBy renderer: Renderer,
        write: @escaping ([Data], Bool) throws -> Void
    ) throws {
        let plan = try RasterPlan(list)
        let hasAlpha: Bool = !plan.isOpaque
        let strips: [Strip] = Strip(plan.nodes, in: plan.page).split(height: PNGBand.height, offset: list.scrollPixels)
        let known: [Key: Slot] = previous?.renderer === renderer ? previous?.slots ?? [:] : [:]
        var kept: [Key: Slot] = [:]
        var stream = PNGStream(width: plan.page.width, height: plan.page.height, hasAlpha: hasAlpha)
        var batch: (slots: [Slot], new: [(strip: Strip, slot: Slot)], isFirst: Bool) = ([], [], true)
        for (number, strip) in strips.enumerated() {
            let key = Key(look: strip.look, hasAlpha: hasAlpha)
            let found: Slot? = known[key] ?? kept[key]
            let slot: Slot = found ?? Slot()
            if strip.top * plan.page.width < Self.keptPixels { kept[key] = slot }
            batch.slots.append(slot)
            if found == nil { batch.new.append((strip, slot)) }
            let isLast: Bool = number == strips.count - 1
            guard isLast || batch.new.count == Self.batchSize else { continue }
            try compress(batch.new, drawnBy: renderer, hasAlpha: hasAlpha) { [batch] in
                let bands: [Data] = batch.slots.compactMap(\.band).map { stream.add($0) }
                try write((batch.isFirst ? [stream.opening] : []) + bands + (isLast ? [stream.closing] : []), isLast)
            }
            batch = ([], [], false)
        }
        previous = (renderer, kept)
    }

    private func compress(
        _ new: [(strip: Strip, slot: Slot)], drawnBy renderer: Renderer, hasAlpha: Bool,
        then next: @escaping () throws -> Void
    ) throws {
        let strips: [Strip] = new.map(\.strip)
        do {
            try pipeline.submit {
                try strips.map { strip in
                    try renderer.prepare(strip)
                    return PNGBand(try renderer.draw(strip), hasAlpha: hasAlpha)
                }
            } then: { (bands: [PNGBand]) in
                for (entry, band) in zip(new, bands) { entry.slot.band = band }
                try next()
            }
        } catch {
            // Some of the slots will never be filled.
            previous = nil
            throw error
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
        self.init(capacity: pieces.reduce(0) { $0 + $1.count })
        for piece in pieces { append(piece) }
    }
}
