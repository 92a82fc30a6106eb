import Foundation
import LayoutshotLayout

extension NSLayoutConstraint {
    public struct FormatOptions: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        init(aligning attribute: Attribute) { rawValue = 1 << UInt(attribute.rawValue) }

        public static let alignAllLeft: Self = .init(aligning: .left)
        public static let alignAllRight: Self = .init(aligning: .right)
        public static let alignAllTop: Self = .init(aligning: .top)
        public static let alignAllBottom: Self = .init(aligning: .bottom)
        public static let alignAllLeading: Self = .init(aligning: .leading)
        public static let alignAllTrailing: Self = .init(aligning: .trailing)
        public static let alignAllCenterX: Self = .init(aligning: .centerX)
        public static let alignAllCenterY: Self = .init(aligning: .centerY)
        public static let alignAllLastBaseline: Self = .init(aligning: .lastBaseline)
        public static let alignAllFirstBaseline: Self = .init(aligning: .firstBaseline)
        public static let alignmentMask: Self = .init(rawValue: 0xFFFF)
        public static let directionLeadingToTrailing: Self = []
        public static let directionLeftToRight: Self = .init(rawValue: 1 << 16)
        public static let directionRightToLeft: Self = .init(rawValue: 2 << 16)
        public static let directionMask: Self = .init(rawValue: 3 << 16)
        public static let spacingBaselineToBaseline: Self = .init(rawValue: 1 << 19)
        public static let spacingMask: Self = .init(rawValue: 1 << 19)
    }

    public class func constraints(
        withVisualFormat format: String, options opts: FormatOptions = [], metrics: [String: Any]?,
        views: [String: Any], file: String = #fileID, line: Int = #line
    ) -> [NSLayoutConstraint] {
        do {
            var parser = VisualFormatParser(format, metrics: metrics ?? [:], views: views)
            return try parser.parse().constraints(options: opts, file: file, line: line)
        } catch {
            Host.current.fail(
                LayoutshotError(
                    .invalidConstraint,
                    "the visual format '\(format)' (\(place(file: file, line: line))) cannot be used: \(error.cause)",
                    hint: error.hint))
            return []
        }
    }
}
