import Foundation
import LayoutshotCairo
import LayoutshotDisplay
import LayoutshotPixels

extension SnapshotMatrix {
    func timeline(named name: String, in scene: Scene) throws -> Timeline {
        try scene.animation(named: name, span: span(of: "animations"))
    }
}

extension SnapshotPlan {
    /// Evenly spread frames that are stored as a picture, for people to look at.
    private static let filmstripLength: Int = 6

    func screens(ofAnimation name: String, in take: Take, layOut: @escaping (Scene) throws -> LaidOutScene) throws
        -> [ScreenRecord]
    {
        let playback = try Playback(
            take.matrix.timeline(named: name, in: take.scene), in: take.scene, layOut: layOut)
        var elementCount: Int = 0
        return try (0..<playback.frameCount).map { try Self.record(playback.frame(at: $0), counting: &elementCount) }
    }

    /// Each frame's pixels are kept as a checksum, and so is the look of each element, which tells who was repainted.
    func capture(animation name: String, of take: Take, checksums: PictureChecksums, jobs: Int) throws -> Capture {
        let playback = try Playback(take.matrix.timeline(named: name, in: take.scene), in: take.scene) {
            try self.layOut(for: $0, matrix: take.matrix)
        }
        let keepsChecksums: Bool = !take.matrix.checksOnlyFrames && take.matrix.tolerance == SnapshotTolerance()
        let shown: [Int] = Self.filmstripFrames(of: playback)
        let pipeline = Pipeline(jobs: jobs)
        let looks = LookChecksums(checksums: checksums)
        var screens: [ScreenRecord] = []
        var strip: [DisplayList] = []
        var details = AnimationDetails(withViews: !take.matrix.checksOnlyFrames, isIgnored: take.isIgnored)
        var elementCount: Int = 0
        for index in 0..<playback.frameCount {
            let screen: ScreenRecord = try Self.record(playback.frame(at: index), counting: &elementCount)
            if shown.contains(index) { strip.append(try playback.picture(at: index, hiding: take.isIgnored)) }
            guard keepsChecksums else {
                if shown.contains(index) { try details.add(frame: index, of: playback) }
                screens.append(screen)
                continue
            }
            let list: DisplayList = try playback.picture(at: index, hiding: take.isIgnored)
            let drawings: [ElementID: Drawing] = try playback.looks(at: index).filter { !take.isIgnored($0.key) }
            try details.add(frame: index, of: playback)
            try pipeline.submit {
                try looks.adding(drawings, and: list, to: screen)
            } then: {
                screens.append($0)
            }
        }
        try pipeline.finish()
        return Capture(
            frames: FramesFile(screens: screens, isAnimation: true, details: details.details),
            picture: Self.filmstrip(of: strip), framesPerSecond: playback.fps)
    }

    /// What stays comes first, so that it keeps its key while what leaves is still in view.
    private static func record(_ frame: AnimationFrame, counting elementCount: inout Int) throws -> ScreenRecord {
        var record = ScreenRecord(frame.screens[frame.screens.count - 1])
        let leaving: [ScreenElement] = frame.screens.dropLast().flatMap(\.elements)
        if !leaving.isEmpty {
            record.setElements(record.elements + leaving.map { ElementRecord($0, contentOffset: record.contentOffset) })
        }
        record.offset = frame.offset
        elementCount += record.elements.count
        guard elementCount <= FramesFile.elementLimit else {
            throw LayoutshotError(
                .limit, "the animation's frames hold more than the limit of 20 million elements", hint: "lower its fps"
            )
        }
        return record
    }

    /// The filmstrip of an animation whose scenes `layOut` lays out.
    func filmstrip(ofAnimation name: String, in take: Take, layOut: @escaping (Scene) throws -> LaidOutScene) throws
        -> DisplayList
    {
        let playback = try Playback(take.matrix.timeline(named: name, in: take.scene), in: take.scene, layOut: layOut)
        return Self.filmstrip(
            of: try Self.filmstripFrames(of: playback).map { try playback.picture(at: $0, hiding: take.isIgnored) })
    }

    private static func filmstripFrames(of playback: Playback) -> [Int] {
        Set((0..<filmstripLength).map { $0 * (playback.frameCount - 1) / (filmstripLength - 1) }).sorted()
    }

    /// Side by side, each at most 240 pixels a side.
    private static func filmstrip(of frames: [DisplayList]) -> DisplayList {
        let size: CGSize = frames[0].size
        let scale: CGFloat = min(frames[0].scale, 240 / max(size.width, size.height))
        let step: CGFloat = ((size.width * scale).rounded(.up) + 8) / scale
        let layers: [Layer] = frames.enumerated().map { place, frame in
            Layer(
                .group(frame.layers), transform: Projection(tx: CGFloat(place) * step),
                clip: Path(rectangle: CGRect(origin: .zero, size: size)))
        }
        return DisplayList(
            size: CGSize(width: CGFloat(frames.count - 1) * step + size.width, height: size.height), scale: scale,
            layers: layers)
    }
}

/// The checksums of one animation's pictures and of its elements, each drawn alone.
private struct LookChecksums: Sendable {
    /// Of a longer element, in pixels, only the start is looked at.
    private static let longestSide: CGFloat = 4096

    let checksums: PictureChecksums
    private let known: SharedCache<Drawing, String> = .init(budget: 2_000) { _ in 1 }

    func adding(_ drawings: [ElementID: Drawing], and list: DisplayList, to screen: ScreenRecord) throws -> ScreenRecord
    {
        var result: ScreenRecord = screen
        result.pixels = try checksums.checksum(of: list).description
        result.setElements(
            try screen.elements.map { element in
                var marked: ElementRecord = element
                if element.key.copy == 0, let drawing = drawings[element.id] {
                    marked.look = try checksum(of: drawing, scale: list.scale)
                }
                return marked
            })
        return result
    }

    private func checksum(of drawing: Drawing, scale: CGFloat) throws -> String? {
        guard drawing.bounds.maxX > 0, drawing.bounds.maxY > 0, !drawing.bounds.isNull else { return nil }
        return try known.value(for: drawing) {
            let longest: CGFloat = Self.longestSide / scale
            let size = CGSize(
                width: min(drawing.bounds.maxX, longest), height: min(drawing.bounds.maxY, longest))
            return String(
                try checksums.checksum(of: DisplayList(size: size, scale: scale, layers: [Layer(.drawing(drawing))]))
                    .description.prefix(8))
        }
    }
}
