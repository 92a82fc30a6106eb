import Foundation

/// The size, the frame rate and the tracks that some destination takes.
public struct AnimationPreset: RawRepresentable, CaseIterable, Hashable, Sendable {
    /// An App Store preview: an MP4 of 886 x 1920 pixels (1200 x 1600 for an iPad, and turned for a landscape screen) at
    /// 30 frames a second, with a silent stereo track. A presentation's own size is kept.
    public static let appStore: AnimationPreset = .init(name: "app-store")
    /// Every preset.
    public static let allCases: [AnimationPreset] = [appStore]

    /// The name, as `--preset` takes it.
    public let rawValue: String

    /// Nil when no preset has this name.
    public init?(rawValue: String) {
        guard let known = Self.allCases.first(where: { $0.rawValue == rawValue }) else { return nil }
        self = known
    }

    private init(name: String) {
        rawValue = name
    }
}

extension AnimationOptions {
    private static let previewRate: Int = 30
    private static let previewSeconds: ClosedRange<Double> = 15...30

    /// The format of a stream, whose name tells none; nil without a preset, or for a file.
    func kind(ofStream output: String) -> AnimationKind? { preset != nil && OutputFile.isStream(output) ? .mp4 : nil }

    /// These options with what their preset decides.
    ///
    /// - Parameter kind: Nil for one frame or a trace.
    func completedByPreset(for kind: AnimationKind?, scene: Scene) throws -> AnimationOptions {
        guard preset != nil else { return self }
        if let kind, kind != .mp4 {
            throw LayoutshotError(.unusedOption, "an App Store preview is an MP4", hint: "end the output with .mp4")
        }
        guard fps ?? 0 <= Self.previewRate else {
            throw LayoutshotError(
                .frameRate, "an App Store preview has at most 30 frames a second", hint: "leave the rate to the preset")
        }
        let (short, long): (Int, Int) = scene.device.idiom == .pad ? (1200, 1600) : (886, 1920)
        let isWide: Bool = scene.orientation != .portrait
        var complete: AnimationOptions = self
        complete.fps = fps ?? Self.previewRate
        complete.presentation.size =
            presentation.size ?? PixelSize(width: isWide ? long : short, height: isWide ? short : long)
        return complete
    }

    /// What the preset's destination would refuse about a video of this length.
    func presetWarnings(seconds: Double) -> [Diagnostic] {
        guard preset != nil, !Self.previewSeconds.contains(seconds) else { return [] }
        return [
            Diagnostic(
                .warning, .previewLength,
                "the video lasts \(seconds.text(decimals: 2)) s, and the App Store takes previews of 15 to 30 s",
                hint: seconds < Self.previewSeconds.lowerBound ? "add steps, or a 'wait'" : "leave out some steps")
        ]
    }
}

extension DiagnosticRule {
    static let previewLength: Self = .init("preview-length")
}
