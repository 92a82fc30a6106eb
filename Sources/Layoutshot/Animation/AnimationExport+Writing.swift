import LayoutshotPixels

extension AnimationExport {
    func write(_ format: AnimationFormat, to output: String, progress: (_ done: Int, _ total: Int) -> Void) throws
        -> AnimatedFiles
    {
        let total: Int = playback.frameCount
        let size: PixelRect = try checkedPixelSize(count: format == .filmstrip ? 1 : total, format: format)
        if format == .mp4 || format == .webm { _ = try VideoEncoder.program() }
        let names = try AnimationNames(
            output, scene: scene, frames: format == .frames ? 0..<total : nil, of: total)
        func writeFile(_ encode: (OutputFile) throws -> Void) throws {
            let file = try OutputFile(names.paths[0])
            try encode(file)
            // A cell that a closure makes names its image only when it is drawn.
            try resources.inputs.protect(from: file.path)
            try file.commit()
        }
        return try write(paths: names.paths, warnings: names.warnings) {
            switch format {
            case .frames: try writeFrames(0..<total, to: names.paths) { progress($0, total) }
            case .gif: try writeFile { try writeGIF(size: size, to: $0) { progress($0, total) } }
            case .apng: try writeFile { try writeAPNG(size: size, to: $0) { progress($0, total) } }
            case .mp4, .webm: try writeFile { try writeVideo(format, size: size, to: $0) { progress($0, total) } }
            case .filmstrip: try writeFile(writeFilmstrip)
            }
            progress(total, total)
        }
    }

    /// Checks `paths` and the trace's, lets `pictures` write the former, and writes the trace once that has worked.
    func write(paths: [String], warnings others: [Diagnostic] = [], pictures: () throws -> Void) throws -> AnimatedFiles
    {
        try OutputCheck.verify(paths + [options.tracePath].compactMap(\.self), inputs: resources.inputs.paths)
        let trace: OutputFile? = try options.tracePath.map(OutputFile.init)
        try pictures()
        if let trace {
            try writeTrace(to: trace)
            try resources.inputs.protect(from: trace.path)
            try trace.commit()
        }
        return AnimatedFiles(
            paths: paths, frameCount: playback.frameCount, fps: playback.fps, warnings: warnings + others)
    }
}
