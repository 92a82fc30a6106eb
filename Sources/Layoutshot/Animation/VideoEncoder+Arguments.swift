extension VideoEncoder {
    /// The encoders divide their work by their threads, so the same bytes everywhere take the same number.
    private static let threadCount: Int = 8

    static func inputArguments(width: Int, height: Int, fps: Int) -> [String] {
        words("-hide_banner -loglevel error -y -f rawvideo -pixel_format bgr0")
            + ["-video_size", "\(width)x\(height)", "-framerate", String(fps), "-i", "pipe:0"]
    }

    /// Players guess at an untagged video's colours, and tags alone do not convert them: both are needed.
    static func outputArguments(_ format: AnimationFormat, isStream: Bool) -> [String] {
        let colors: [String] = words(
            "-vf scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd,format=yuv420p,"
                + "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1 "
                + "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -fflags +bitexact "
                + "-threads \(threadCount)")
        guard format == .mp4 else {
            return colors + words("-c:v libvpx-vp9 -crf 24 -b:v 0 -deadline realtime -cpu-used 7 -row-mt 1 -f webm")
        }
        // A browser starts before the download ends only if the index comes first; a stream cannot be rearranged.
        let layout: String = isStream ? "frag_keyframe+empty_moov" : "+faststart"
        return colors + words("-c:v libx264 -preset veryfast -crf 18 -movflags \(layout) -f mp4")
    }

    /// On Linux ffmpeg reopens the descriptor that it is given. Were it to open the hidden file by name, it could make
    /// that anew just after an interruption had removed it.
    static func seekableName(of stagingPath: String) -> String {
        #if os(Linux)
            "/dev/stdout"
        #else
            "file:" + stagingPath
        #endif
    }

    private static func words(_ text: String) -> [String] { text.split(separator: " ").map(String.init) }
}
