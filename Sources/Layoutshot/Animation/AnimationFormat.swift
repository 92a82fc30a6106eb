/// What an animation is written as. An animated WebP is asked for by the name of its file alone.
public enum AnimationFormat: String, CaseIterable, Hashable, Sendable {
    /// 255 colours, dithered; at most 50 frames a second, and 1x unless a scale is given.
    case gif
    /// An animated PNG, with every pixel exact; at most 90 frames a second, and 1x unless a scale is given.
    case apng
    /// H.264, through ffmpeg.
    case mp4
    /// VP9, through ffmpeg.
    case webm
    /// A numbered PNG for each frame.
    case frames
    /// One PNG that shows some of the frames side by side with their times; 1x unless a scale is given.
    case filmstrip
}
