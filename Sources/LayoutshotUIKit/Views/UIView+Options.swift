import Foundation

public enum UISemanticContentAttribute: Int, Sendable {
    case unspecified, playback, spatial, forceLeftToRight, forceRightToLeft

    /// Nil when it follows the app's.
    var direction: UIUserInterfaceLayoutDirection? {
        self == .unspecified ? nil : self == .forceRightToLeft ? .rightToLeft : .leftToRight
    }
}

extension UIView {
    public enum ContentMode: Int, Sendable {
        case scaleToFill, scaleAspectFit, scaleAspectFill, redraw, center, top, bottom, left, right
        case topLeft, topRight, bottomLeft, bottomRight
    }

    public enum TintAdjustmentMode: Int, Sendable { case automatic, normal, dimmed }

    public struct AutoresizingMask: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let flexibleLeftMargin: Self = Self(rawValue: 1), flexibleWidth: Self = Self(rawValue: 2)
        public static let flexibleRightMargin: Self = Self(rawValue: 4), flexibleTopMargin: Self = Self(rawValue: 8)
        public static let flexibleHeight: Self = Self(rawValue: 16), flexibleBottomMargin: Self = Self(rawValue: 32)
    }

    public nonisolated static let noIntrinsicMetric: CGFloat = -1
    public nonisolated static let layoutFittingCompressedSize: CGSize = .zero
    public nonisolated static let layoutFittingExpandedSize: CGSize = .init(width: 10_000, height: 10_000)

    public class func userInterfaceLayoutDirection(for attribute: UISemanticContentAttribute)
        -> UIUserInterfaceLayoutDirection
    {
        attribute.direction ?? UITraitCollection.current.direction
    }

    public class func userInterfaceLayoutDirection(
        for attribute: UISemanticContentAttribute, relativeTo direction: UIUserInterfaceLayoutDirection
    ) -> UIUserInterfaceLayoutDirection {
        attribute.direction ?? direction
    }
}
