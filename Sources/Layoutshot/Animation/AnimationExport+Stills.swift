import Foundation
import LayoutshotCairo
import LayoutshotDisplay

extension AnimationExport {
    /// A PNG for each of `frames`. Returns the bytes of them all.
    func writeFrames(_ frames: Range<Int>, to paths: [String], progress: FramesDone) throws -> Int {
        let sequence = PNGSequence(jobs: try SceneResources.jobCount(options.jobs))
        var done: Int = 0
        var byteCount: Int = 0
        for (index, path) in zip(frames, paths) {
            try sequence.add(playback.picture(at: index), drawnBy: renderer) { [resources] png in
                try resources.inputs.protect(from: path)
                try OutputFile.write(png, to: path)
                done += 1
                byteCount += png.count
            }
            progress(done)
        }
        try sequence.finish()
        return byteCount
    }

    /// One frame, with the bytes that it has in a folder of them.
    func png(ofFrame index: Int) throws -> Data {
        var png = Data()
        let picture: DisplayList = try playback.picture(at: index)
        try RunLimits.checkImage(size: picture.size, scale: picture.scale)
        try renderer.writePNG(of: picture, jobs: SceneResources.jobCount(options.jobs)) { png.append($0) }
        return png
    }

    func writeFilmstrip(to file: OutputFile) throws {
        guard options.filmstripLength >= 1 else {
            throw LayoutshotError(
                .limit, "a filmstrip cannot show \(options.filmstripLength) frames", hint: "use 1 to 1,000")
        }
        try RunLimits.checkSheet(pictureCount: options.filmstripLength)
        let entries: [Sheet.Entry] = try spreadFrames(count: options.filmstripLength).map { index in
            let frame: AnimationFrame = try playback.frame(at: index)
            let rows: [String] = frame.sectionOffsets.sorted { $0.key < $1.key }.filter { $0.value != 0 }
                .map { ", \($0.key) \($0.value.text(decimals: 1))" }
            let across: String = frame.crossOffset == 0 ? "" : ", across \(frame.crossOffset.text(decimals: 1))"
            return Sheet.Entry(
                try playback.picture(at: index), label: "\(frame.time.text(decimals: 2)) s",
                detail: "frame \(index), offset \(frame.offset.text(decimals: 1))" + across + rows.joined())
        }
        let sheet: DisplayList = Sheet(entries: entries, title: scene.name).displayList()
        try RunLimits.checkImage(size: sheet.size, scale: sheet.scale)
        try renderer.writePNG(of: sheet, jobs: SceneResources.jobCount(options.jobs)) { try file.write($0) }
    }

    /// A JSON list with the time and the offsets of every frame.
    func writeTrace(to file: OutputFile) throws {
        for index in 0..<playback.frameCount {
            try file.write(Data("\(index == 0 ? "[" : ",")\n  \(try playback.frame(at: index).json)".utf8))
        }
        try file.write(Data("\n]\n".utf8))
    }
}
