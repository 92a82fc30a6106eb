import Foundation

/// A width or a height in a compositional layout. A number literal is an absolute length in points.
public enum LayoutDimension: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
    /// Points.
    case absolute(CGFloat)
    /// A fraction of the parent's width, rounded down to a pixel.
    case fractionalWidth(CGFloat)
    /// A fraction of the parent's height, rounded down to a pixel.
    case fractionalHeight(CGFloat)
    /// The element sizes itself. The estimate, in points, stands until it has been on screen.
    case estimated(CGFloat)
    /// Like `estimated`, but siblings in a group all take the size of the largest.
    case uniformAcrossSiblings(CGFloat)

    public init(integerLiteral value: Int) {
        self = .absolute(CGFloat(value))
    }

    public init(floatLiteral value: Double) {
        self = .absolute(CGFloat(value))
    }

    /// A fraction of the parent along `axis`.
    package static func fraction(_ value: CGFloat, of axis: Axis) -> LayoutDimension {
        axis == .horizontal ? .fractionalWidth(value) : .fractionalHeight(value)
    }

    /// The points or the fraction.
    package var value: CGFloat {
        switch self {
        case .absolute(let value), .fractionalWidth(let value), .fractionalHeight(let value), .estimated(let value),
            .uniformAcrossSiblings(let value):
            value
        }
    }

    /// The axis of the parent that it is a fraction of; nil for points.
    package var referenceAxis: Axis? {
        switch self {
        case .fractionalWidth: .horizontal
        case .fractionalHeight: .vertical
        case .absolute, .estimated, .uniformAcrossSiblings: nil
        }
    }

    package var isUniform: Bool { if case .uniformAcrossSiblings = self { true } else { false } }
    package var isEstimated: Bool { if case .estimated = self { true } else { isUniform } }

    /// In points, inside a parent of size `reference`. An estimate stands for itself.
    package func length(in reference: CGSize, grid: PixelGrid) -> CGFloat {
        referenceAxis.map { grid.floor(value * reference[$0]) } ?? value
    }
}
