import Foundation
import LayoutshotPixels

extension VideoEncoder {
    struct Settings {
        let kind: AnimationKind
        /// Both sides are even.
        let size: PixelRect
        let fps: Int
        let rateFactor: Int
        /// The length of a silent stereo track; nil for none.
        let silentSeconds: Double?
    }

    /// Without these, glibc hands the memory of each piped frame back to the kernel, and faults it in again.
    static let memorySettings: [String: String] = [
        "MALLOC_TRIM_THRESHOLD_": "\(256 << 20)", "MALLOC_MMAP_THRESHOLD_": "\(32 << 20)",
    ]
    /// The encoders divide their work by their threads, so the same bytes everywhere take the same number.
    private static let threadCount: Int = 8
    /// Players guess at the colours of an untagged video. The frames are tagged too, so that ffmpeg converts nothing.
    private static let colorTags: String =
        "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1"

    static func inputArguments(_ settings: Settings) -> [String] {
        let silence: String? = settings.silentSeconds.map {
            "-f lavfi -t \($0.text(decimals: 6)) -i anullsrc=channel_layout=stereo:sample_rate=48000"
        }
        return words(
            "-hide_banner -loglevel error -y -f rawvideo -pixel_format yuv420p \(colorTags) "
                + "-video_size \(settings.size.width)x\(settings.size.height) -framerate \(settings.fps) -i pipe:0 "
                + (silence ?? ""))
    }

    static func outputArguments(_ settings: Settings, isStream: Bool) -> [String] {
        let common: [String] = words(
            "-vf setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1 \(colorTags) "
                + "-fflags +bitexact -threads \(threadCount) -crf \(settings.rateFactor)")
        guard settings.kind == .mp4 else {
            return common + words("-c:v libvpx-vp9 -b:v 0 -deadline realtime -cpu-used 7 -row-mt 1 -f webm")
        }
        // A browser starts before the download ends only if the index comes first; a stream cannot be rearranged.
        let layout: String = isStream ? "frag_keyframe+empty_moov" : "+faststart"
        let sound: String = settings.silentSeconds == nil ? "" : "-c:a aac -b:a 256k"
        return common + words("-c:v libx264 -preset veryfast \(sound) -movflags \(layout) -f mp4")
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
