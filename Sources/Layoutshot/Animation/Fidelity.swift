import Foundation

/// How faithful an export is to its animation.
struct Fidelity: Hashable {
    /// One thing that is given up for a smaller file.
    private enum Step {
        case fps(Int)
        /// A share of the width and the height.
        case size(CGFloat)
        /// One more level of `coarseness`.
        case coarser
    }

    var fps: Int
    /// The share of the width and the height that is kept.
    var sizeShare: CGFloat = 1
    /// How many steps the encoder is from its usual quality.
    var coarseness: Int = 0

    /// This fidelity and the lower ones, each smaller than the last by what shows least.
    ///
    /// - Parameters:
    ///   - keepsFPS: Whether the frame rate was asked for, and so stays.
    ///   - smallestShare: 1 when the size was asked for.
    func ladder(for kind: AnimationKind, keepsFPS: Bool, smallestShare: CGFloat) -> [Fidelity] {
        Self.steps(for: kind).reduce(into: [self]) { ladder, step in
            var next: Fidelity = ladder[ladder.count - 1]
            switch step {
            case .fps(let fps): if !keepsFPS { next.fps = min(next.fps, fps) }
            case .size(let share): if share >= smallestShare { next.sizeShare = share }
            case .coarser: next.coarseness += 1
            }
            if next != ladder.last { ladder.append(next) }
        }
    }

    /// A guess at the file's size, which only means something beside another's.
    func weight(for kind: AnimationKind) -> Double {
        // A video stores little more than the movement, so a frame that is left out saves less there.
        pow(Double(fps), kind.isVideo ? 0.4 : 1) * pow(Double(sizeShare), 1.6)
            * pow(kind.isVideo ? 0.8 : 0.9, Double(coarseness))
    }

    /// Motion stays smooth down to 25 frames a second, and text stays legible for longer than motion stays smooth. A
    /// video has several pixels to a point, so it can spare some of those first.
    private static func steps(for kind: AnimationKind) -> [Step] {
        switch kind {
        case .gif:
            [
                .fps(33), .fps(25), .coarser, .fps(20), .size(0.9), .size(0.8), .fps(16), .coarser, .size(0.7),
                .size(0.6), .fps(12), .size(0.5), .fps(10), .size(0.4), .size(1 / 3),
            ]
        case .webp:
            [
                .coarser, .fps(40), .fps(30), .coarser, .fps(25), .coarser, .fps(20), .size(0.9), .coarser, .size(0.8),
                .fps(15), .size(0.7), .coarser, .size(0.6), .fps(12), .size(0.5), .coarser, .fps(10), .size(0.4),
                .size(1 / 3),
            ]
        case .apng:
            [
                .fps(40), .fps(30), .fps(25), .fps(20), .size(0.9), .size(0.8), .fps(15), .size(0.7), .size(0.6),
                .fps(12), .size(0.5), .fps(10), .size(0.4), .size(1 / 3),
            ]
        case .mp4, .webm:
            [
                .coarser, .coarser, .coarser, .size(2 / 3), .coarser, .coarser, .fps(30), .size(0.5), .coarser,
                .coarser, .size(1 / 3), .coarser, .coarser, .fps(20), .coarser, .fps(15), .coarser,
            ]
        case .frames, .filmstrip: []
        }
    }
}

/// What `coarseness` means to each encoder.
extension Fidelity {
    /// Of a GIF, from 0 to 1.
    var dithering: Double { 1 - Double(coarseness) / 2 }
    /// From 0 to 100.
    var webPQuality: Int { 80 - 10 * coarseness }

    /// A video's constant rate factor.
    func rateFactor(for kind: AnimationKind) -> Int { kind == .mp4 ? 18 + 2 * coarseness : 24 + 3 * coarseness }

    /// How the encoder differs from its usual quality; nil when it does not.
    func qualityText(for kind: AnimationKind) -> String? {
        let usual = Fidelity(fps: fps)
        guard coarseness > 0 else { return nil }
        if kind == .gif { return dithering > 0 ? "less dithering" : "no dithering" }
        if kind == .webp { return "quality \(webPQuality) instead of \(usual.webPQuality)" }
        return "stronger compression (CRF \(rateFactor(for: kind)) instead of \(usual.rateFactor(for: kind)))"
    }
}
