import Foundation

/// A list's lengths in points, from frames recorded on iOS 26 and, less surely, earlier.
struct ListMetrics {
    static let headerHeight: CGFloat = 44.5
    static let footerHeight: CGFloat = 35
    /// Above a grouped section that has no header.
    static let gapWithoutHeader: CGFloat = 35
    /// Below a grouped section that has no footer.
    static let gapWithoutFooter: CGFloat = 17.5
    static let plainHeaderPadding: CGFloat = 22

    let minimumRowHeight: CGFloat
    let cornerRadius: CGFloat
    let separatorHeight: CGFloat
    let separatorInsets: Insets

    init(traits: Traits) {
        let isRecent: Bool = traits.systemVersion >= 26
        minimumRowHeight = isRecent ? 52 : 44
        cornerRadius = isRecent ? 26 : 10
        separatorHeight = isRecent ? 1 : 1 / traits.scale
        separatorInsets = Insets(leading: 16, trailing: isRecent ? 16 : 0)
    }
}
