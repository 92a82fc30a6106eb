import LayoutshotPixels

extension AnimationExport {
    typealias Progress = (_ framesDone: Int, _ total: Int) -> Void

    func write(_ kind: AnimationKind, to output: String, progress: Progress) throws -> AnimatedFiles {
        let total: Int = playback.frameCount
        _ = try checkedPixelSize(count: kind == .filmstrip ? 1 : total, kind: kind)
        if kind.isVideo { _ = try VideoEncoder.program() }
        let names = try AnimationNames(output, scene: scene, frames: kind == .frames ? 0..<total : nil, of: total)
        let trace: OutputFile? = try openTrace(beside: names.paths)
        guard kind != .frames else {
            let byteCount: Int = try writeFrames(0..<total, to: names.paths) { progress($0, total) }
            progress(total, total)
            return try finish(names.paths, byteCount: byteCount, trace: trace, warnings: names.warnings)
        }
        let written: Attempt
        if let budget = options.maxBytes {
            written = try fit(kind, within: budget, to: names.paths[0], progress: progress)
        } else {
            written = Attempt(export: self, file: try OutputFile(names.paths[0]))
            try encode(kind, to: written.file, progress: progress)
        }
        let byteCount: Int = written.file.byteCount
        // A cell that a closure makes names its image only when it is drawn.
        try resources.inputs.protect(from: written.file.path)
        try written.file.commit()
        var files: AnimatedFiles = try written.export.finish(
            names.paths, byteCount: byteCount, trace: trace,
            warnings: options.presetWarnings(seconds: Double(total) / Double(playback.fps)))
        files.concessions = try concessions(of: written.export, kind)
        return files
    }

    /// Writes a format of one file, and does not commit it.
    func encode(_ kind: AnimationKind, to file: OutputFile, progress: Progress) throws {
        let total: Int = playback.frameCount
        let size: PixelRect = try checkedPixelSize(count: 1, kind: kind)
        switch kind {
        case .gif: try writeGIF(size: size, to: file) { progress($0, total) }
        case .apng: try writeAPNG(size: size, to: file) { progress($0, total) }
        case .webp: try writeWebP(size: size, to: file) { progress($0, total) }
        case .mp4, .webm: try writeVideo(kind, size: size, to: file) { progress($0, total) }
        case .filmstrip: try writeFilmstrip(to: file)
        case .frames: preconditionFailure("Frames have a file each.")
        }
        progress(total, total)
    }

    /// Checks `paths` and the trace's, before any of them is written.
    func openTrace(beside paths: [String]) throws -> OutputFile? {
        try OutputCheck.verify(paths + [options.tracePath].compactMap(\.self), inputs: resources.inputs.paths)
        return try options.tracePath.map(OutputFile.init)
    }

    /// Writes the trace, once the pictures are in place.
    func finish(_ paths: [String], byteCount: Int, trace: OutputFile?, warnings others: [Diagnostic] = []) throws
        -> AnimatedFiles
    {
        if let trace {
            try writeTrace(to: trace)
            try resources.inputs.protect(from: trace.path)
            try trace.commit()
        }
        return AnimatedFiles(
            paths: paths, frameCount: playback.frameCount, fps: playback.fps, byteCount: byteCount,
            warnings: warnings + others)
    }
}
