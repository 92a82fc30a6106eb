import Foundation
import LayoutshotDisplay
import LayoutshotLayout

/// The Dynamic Type styles of `UIFont.TextStyle`.
public enum TextStyle: String, CaseIterable, Hashable, Sendable {
    case largeTitle, title1, title2, title3, headline, body, callout, subheadline, footnote, caption1, caption2

    /// The font size and the distance between baselines, in points, from Apple's Human Interface Guidelines.
    package func metrics(at textSize: TextSize, idiom: Idiom) -> (size: CGFloat, leading: CGFloat) {
        if idiom == .tv { return onTelevision }
        let step: Int = textSize.rank
        return (sizes[step], leadings[step])
    }

    /// The font of `UIFont.preferredFont`, whose leading makes up the distance between baselines.
    package func font(at textSize: TextSize, idiom: Idiom) -> TextBlock.Font {
        let (size, pitch) = metrics(at: textSize, idiom: idiom)
        var font = TextBlock.Font(size: size, weight: weight)
        font.leading = pitch - size * FontProportions.system.lineHeight
        return font
    }

    /// What `UIFontMetrics` multiplies by. It follows the distance between baselines, not the size.
    package func growth(at textSize: TextSize, idiom: Idiom) -> CGFloat {
        metrics(at: textSize, idiom: idiom).leading / metrics(at: .large, idiom: idiom).leading
    }

    /// The size that `UIFontMetrics` gives a font of `size` points.
    package func scaledFontSize(_ size: CGFloat, at textSize: TextSize, idiom: Idiom) -> CGFloat {
        let factor: CGFloat = growth(at: textSize, idiom: idiom)
        return factor == 1 ? size : max(1, (size * factor).rounded())
    }

    var weight: Int { self == .headline ? 600 : 400 }

    private var sizes: [CGFloat] {
        switch self {
        case .largeTitle: [31, 32, 33, 34, 36, 38, 40, 44, 48, 52, 56, 60]
        case .title1: [25, 26, 27, 28, 30, 32, 34, 38, 43, 48, 53, 58]
        case .title2: [19, 20, 21, 22, 24, 26, 28, 34, 39, 44, 50, 56]
        case .title3: [17, 18, 19, 20, 22, 24, 26, 31, 37, 43, 49, 55]
        case .headline, .body: [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53]
        case .callout: [13, 14, 15, 16, 18, 20, 22, 26, 32, 38, 44, 51]
        case .subheadline: [12, 13, 14, 15, 17, 19, 21, 25, 30, 36, 42, 49]
        case .footnote: [12, 12, 12, 13, 15, 17, 19, 23, 27, 33, 38, 44]
        case .caption1: [11, 11, 11, 12, 14, 16, 18, 22, 26, 32, 37, 43]
        case .caption2: [11, 11, 11, 11, 13, 15, 17, 20, 24, 29, 34, 40]
        }
    }

    private var leadings: [CGFloat] {
        switch self {
        case .largeTitle: [38, 39, 40, 41, 43, 46, 48, 52, 57, 61, 66, 70]
        case .title1: [31, 32, 33, 34, 37, 39, 41, 46, 51, 57, 62, 68]
        case .title2: [24, 25, 26, 28, 30, 32, 34, 41, 47, 52, 59, 66]
        case .title3: [22, 23, 24, 25, 28, 30, 32, 38, 44, 51, 58, 65]
        case .headline, .body: [19, 20, 21, 22, 24, 26, 29, 34, 40, 48, 56, 62]
        case .callout: [18, 19, 20, 21, 23, 25, 28, 32, 39, 46, 52, 60]
        case .subheadline: [16, 18, 19, 20, 22, 24, 28, 31, 37, 43, 50, 58]
        case .footnote: [16, 16, 16, 18, 20, 22, 24, 29, 33, 40, 46, 52]
        case .caption1: [13, 13, 13, 16, 19, 21, 23, 28, 32, 39, 44, 51]
        case .caption2: [13, 13, 13, 13, 18, 20, 22, 25, 30, 35, 41, 48]
        }
    }

    /// tvOS has one text size. It has no large title or footnote, which take their neighbours' values.
    private var onTelevision: (size: CGFloat, leading: CGFloat) {
        switch self {
        case .largeTitle, .title1: (76, 96)
        case .title2: (57, 66)
        case .title3: (48, 56)
        case .headline, .subheadline: (38, 46)
        case .callout: (31, 38)
        case .body, .footnote: (29, 36)
        case .caption1: (25, 32)
        case .caption2: (23, 30)
        }
    }
}
