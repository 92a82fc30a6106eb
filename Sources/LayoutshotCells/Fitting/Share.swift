import Foundation

/// A node's claim on a stack's length: `base` plus a level that all claims have in common, kept within `bounds`.
///
/// Raising the level shares spare room equally. With every base at 0, lowering it shrinks the longest first.
struct Share {
    var base: CGFloat
    var bounds: ClosedRange<CGFloat>

    /// The lengths at the level where they add up to `total`, or come nearest to it. O(n log n).
    static func divide(_ total: CGFloat, among shares: [Share]) -> [CGFloat] {
        // The sum is piecewise linear in the level, and bends wherever a share meets a bound.
        let bends: [(level: CGFloat, slope: CGFloat)] = shares.flatMap { share in
            [(share.bounds.lowerBound - share.base, 1), (share.bounds.upperBound - share.base, -1)]
        }.sorted { $0.level < $1.level }
        var level: CGFloat = bends.first?.level ?? 0
        var missing: CGFloat = total - shares.reduce(0) { $0 + $1.bounds.lowerBound }
        var slope: CGFloat = 0
        for bend in bends where missing > 0 {
            if slope > 0, slope * (bend.level - level) >= missing {
                level += missing / slope
                break
            }
            if slope > 0 { missing -= slope * (bend.level - level) }
            level = bend.level
            slope = slope + bend.slope
        }
        return shares.map { $0.bounds.clamp($0.base + level) }
    }
}
