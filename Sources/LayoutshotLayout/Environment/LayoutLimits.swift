import Foundation

/// The sizes past which layout refuses to go.
package enum LayoutLimits {
    package static let items: Int = 10_000_000
    package static let sections: Int = 100_000
    /// Cells, groups and badges in one group, or cells in one line.
    package static let slots: Int = 100_000
    /// Slots that the sections' last groups leave empty, which cost time though no item pays for them.
    package static let emptySlots: Int = 5_000_000
    package static let groupDepth: Int = 64
    package static let elementsOnScreen: Int = 100_000
    /// For a list of every element, and for a picture of the whole content.
    package static let elementsInAll: Int = 2_000_000
    /// Points.
    package static let length: CGFloat = 1e9
    package static let zIndex: Int = 1_000_000_000_000
    package static let scales: ClosedRange<CGFloat> = 0.1...8
}
