import Foundation

/// A string, and a model of its width in the system font.
///
/// The curves are fitted to the widths that Vercantez/openuikit and iamcgn/swiftui-web recorded on iOS 26 simulators,
/// from 8 to 28 points and from regular to black. Beyond those they are extrapolated.
struct SystemFontSample {
    static let letters: SystemFontSample = .init(
        string: "The quick brown fox jumps over the lazy dog",
        regular: [
            (6, 22.8), (8, 22.15), (10, 21.6), (12, 21.07), (14, 20.62), (17, 19.99), (20, 19.5), (22, 19.18),
            (24, 19.03), (28, 18.98), (40, 18.8), (80, 18.4),
        ],
        addedByWeight: [(100, -1), (400, 0), (500, 0.47), (600, 0.8), (700, 1.26), (800, 1.93), (900, 2.51)],
        shareOfAddition: [(17, 1), (20, 1.05), (24, 1.2), (28, 1.25)])

    static let digits: SystemFontSample = .init(
        string: "0123456789",
        regular: [(6, 6.46), (8, 6.31), (12, 6.05), (17, 5.79), (20, 5.76), (22, 5.79), (28, 5.91), (80, 5.77)],
        addedByWeight: [(100, -0.35), (400, 0), (500, 0.17), (600, 0.29), (700, 0.46), (800, 0.7), (900, 0.91)],
        shareOfAddition: [(17, 1), (24, 0.88), (28, 0.86)])

    /// The width of every character of the monospaced system font, in ems.
    static let monospacedAdvance: CGFloat = 0.618

    let string: String
    /// Ems by font size.
    private let regular: [(CGFloat, CGFloat)]
    /// Ems by weight.
    private let addedByWeight: [(CGFloat, CGFloat)]
    /// How much of that addition a font size gets.
    private let shareOfAddition: [(CGFloat, CGFloat)]

    /// In ems.
    func width(size: CGFloat, weight: Int) -> CGFloat {
        Self.value(of: regular, at: size)
            + Self.value(of: addedByWeight, at: CGFloat(weight)) * Self.value(of: shareOfAddition, at: size)
    }

    /// Straight between the points of `curve`, and level beyond its ends.
    private static func value(of curve: [(CGFloat, CGFloat)], at x: CGFloat) -> CGFloat {
        guard let next = curve.firstIndex(where: { $0.0 >= x }) else { return curve[curve.count - 1].1 }
        guard next > 0 else { return curve[0].1 }
        let (left, right) = (curve[next - 1], curve[next])
        return left.1 + (right.1 - left.1) * (x - left.0) / (right.0 - left.0)
    }
}
