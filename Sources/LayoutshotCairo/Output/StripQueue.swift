import LayoutshotPixels

/// All that decides how a strip is compressed, beside its look.
struct StripFormat: Equatable, Sendable {
    let renderer: Renderer
    let pictureWidth: Int
    let hasAlpha: Bool

    static func == (left: StripFormat, right: StripFormat) -> Bool {
        left.renderer === right.renderer && left.pictureWidth == right.pictureWidth && left.hasAlpha == right.hasAlpha
    }
}

/// Draws and compresses the strips of one picture after another on a pipeline, except those that the picture before had.
final class StripQueue<Piece: Sendable> {
    /// Filled when its piece is delivered, which is before any later picture that shares it is.
    private final class Slot {
        var piece: Piece?
    }

    /// Strips to a job: enough to outweigh handing it over, and few enough to spread one picture over the threads.
    private static var batchSize: Int { 12 }
    /// Strips beyond this many pixels of a picture are not kept.
    private static var keptPixels: Int { 32 << 20 }

    private let pipeline: Pipeline
    private var previous: (format: StripFormat, slots: [Strip.Look: Slot])?

    init(on pipeline: Pipeline) {
        self.pipeline = pipeline
    }

    /// `deliver` gets the pieces in order, a run at a time, during this or a later call of the pipeline.
    func add(
        _ strips: [Strip], in format: StripFormat, compress: @escaping @Sendable (Bitmap) -> Piece,
        then deliver: @escaping ([Piece], _ isLast: Bool) throws -> Void
    ) throws {
        let known: [Strip.Look: Slot] = previous?.format == format ? previous?.slots ?? [:] : [:]
        var kept: [Strip.Look: Slot] = Dictionary(minimumCapacity: known.count)
        var batch: (slots: [Slot], new: [(strip: Strip, slot: Slot)]) = ([], [])
        for (number, strip) in strips.enumerated() {
            let found: Slot? = known[strip.look] ?? kept[strip.look]
            let slot: Slot = found ?? Slot()
            if strip.top * format.pictureWidth < Self.keptPixels { kept[strip.look] = slot }
            batch.slots.append(slot)
            if found == nil { batch.new.append((strip, slot)) }
            let isLast: Bool = number == strips.count - 1
            // A picture with none before it may have none after it. Its last jobs are small, so that the threads end together.
            let size: Int = known.isEmpty ? min(Self.batchSize, max(2, (strips.count - number) / 3)) : Self.batchSize
            guard isLast || batch.new.count >= size else { continue }
            try pipeline.submit { [new = batch.new.map(\.strip)] in
                try new.map { strip in
                    try format.renderer.prepare(strip)
                    return compress(try format.renderer.draw(strip))
                }
            } then: { [batch] (pieces: [Piece]) in
                for (entry, piece) in zip(batch.new, pieces) { entry.slot.piece = piece }
                try deliver(batch.slots.compactMap(\.piece), isLast)
            }
            batch = ([], [])
        }
        previous = (format, kept)
    }

    func forget() {
        previous = nil
    }
}
