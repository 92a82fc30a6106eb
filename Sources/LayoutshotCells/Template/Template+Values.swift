import Foundation
import LayoutshotLayout

extension Template {
    /// A node's width or height, padding included. A number is points.
    public enum Length: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
        /// A fixed length.
        case points(CGFloat)
        /// A share, out of 100, of the room inside the parent's padding.
        case percent(CGFloat)
        /// All that is offered, or an equal share of a stack's spare room.
        case fill

        /// Creates a length in points.
        public init(integerLiteral value: Int) { self = .points(CGFloat(value)) }
        /// Creates a length in points.
        public init(floatLiteral value: Double) { self = .points(CGFloat(value)) }
    }

    /// Where a node sits across its stack, or text within its box.
    public enum Alignment: String, CaseIterable, Hashable, Sendable {
        case fill, center, leading, trailing, top, bottom, firstBaseline
        case topLeading, topTrailing, bottomLeading, bottomTrailing
    }

    /// Whether an image is cropped to cover its box, or shown whole.
    public enum ContentMode: String, CaseIterable, Hashable, Sendable {
        case fill, fit
    }

    /// The shape of a rounded corner, as in `CALayerCornerCurve`.
    public enum CornerCurve: String, CaseIterable, Hashable, Sendable {
        case continuous, circular
    }

    /// The weights of `UIFont.Weight`, from 100 to 900.
    public enum Weight: String, CaseIterable, Hashable, Sendable {
        case ultraLight, thin, light, regular, medium, semibold, bold, heavy, black

        package var number: Int { 100 + 100 * Self.allCases.prefix { $0 != self }.count }
    }

    /// The radius of each corner in points. A radius is cut down to half the shorter side. A number is all four.
    public struct Corners: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
        /// The top corner on the leading side.
        public var topLeading: CGFloat
        /// The top corner on the trailing side.
        public var topTrailing: CGFloat
        /// The bottom corner on the leading side.
        public var bottomLeading: CGFloat
        /// The bottom corner on the trailing side.
        public var bottomTrailing: CGFloat

        /// Fully round ends.
        public static let capsule: Corners = .init(LayoutLimits.length)

        /// Creates corners that differ.
        public init(
            topLeading: CGFloat = 0, topTrailing: CGFloat = 0, bottomLeading: CGFloat = 0, bottomTrailing: CGFloat = 0
        ) {
            self.topLeading = topLeading
            self.topTrailing = topTrailing
            self.bottomLeading = bottomLeading
            self.bottomTrailing = bottomTrailing
        }

        /// Creates four equal corners.
        public init(_ radius: CGFloat) {
            self.init(topLeading: radius, topTrailing: radius, bottomLeading: radius, bottomTrailing: radius)
        }

        /// Creates four equal corners.
        public init(integerLiteral value: Int) { self.init(CGFloat(value)) }
        /// Creates four equal corners.
        public init(floatLiteral value: Double) { self.init(CGFloat(value)) }

        var radii: [CGFloat] { [topLeading, topTrailing, bottomLeading, bottomTrailing] }
    }
}
