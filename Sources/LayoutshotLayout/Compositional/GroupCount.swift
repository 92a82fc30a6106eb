import Foundation

/// How many items or columns a group has. An integer literal is an exact number.
public enum GroupCount: Hashable, Sendable, ExpressibleByIntegerLiteral {
    /// This many.
    case exactly(Int)
    /// As many as fit along the group when each is at least `minWidth` points long, and never fewer than `atLeast`.
    case fitting(minWidth: CGFloat, atLeast: Int = 1)

    public init(integerLiteral value: Int) {
        self = .exactly(value)
    }

    /// The number for a length and a gap in points.
    ///
    /// - Throws: If it is below 1 or above 100,000.
    public func resolved(in length: CGFloat, spacing: CGFloat) throws -> Int {
        let count: Int
        switch self {
        case .exactly(let number):
            count = number
        case .fitting(let minWidth, let atLeast):
            try ValueCheck().positive(minWidth, "minWidth")
            let fitting: CGFloat = (length + spacing) / (minWidth + spacing) + PixelGrid.hair
            count = max(atLeast, fitting >= 1 ? Int(min(fitting, 1e12)) : 1)
        }
        guard (1...LayoutLimits.slots).contains(count) else {
            throw LayoutshotError(
                .invalidLayout, "a group's count must be from 1 to the limit of \(LayoutLimits.slots), not \(count)",
                hint: "a section repeats its group for as long as it has items")
        }
        return count
    }
}
