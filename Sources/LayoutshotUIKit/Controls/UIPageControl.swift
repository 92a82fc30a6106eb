import Foundation
import LayoutshotDisplay

/// A row of dots. When they do not all fit, those around the current page are shown, and the outermost are smaller.
open class UIPageControl: UIControl {
    public enum BackgroundStyle: Int, Sendable { case automatic, prominent, minimal }
    public enum InteractionState: Int, Sendable { case none, discrete, continuous }
    public enum Direction: Int, Sendable { case natural, leftToRight, rightToLeft, topToBottom, bottomToTop }

    private static let dot: CGFloat = 8
    private static let pitch: CGFloat = 18
    /// Between the outer dots' slots and the ends.
    private static let margin: CGFloat = 9
    private static let thickness: CGFloat = 26

    open var numberOfPages: Int = 0 { didSet { contentDidChange() } }
    open var direction: Direction = .natural { didSet { contentDidChange() } }
    open var hidesForSinglePage: Bool = false
    open var pageIndicatorTintColor: UIColor?
    open var currentPageIndicatorTintColor: UIColor?
    open var backgroundStyle: BackgroundStyle = .automatic
    open var preferredIndicatorImage: UIImage?
    open var preferredCurrentPageIndicatorImage: UIImage?
    open var allowsContinuousInteraction: Bool = true
    open var defersCurrentPageDisplay: Bool = false
    open var interactionState: InteractionState { .none }
    private var page: Int = 0
    private var images: [Int: UIImage] = [:]
    private var currentImages: [Int: UIImage] = [:]

    open var currentPage: Int {
        get { max(0, min(page, numberOfPages - 1)) }
        set { page = max(0, min(newValue, numberOfPages - 1)) }
    }

    open func indicatorImage(forPage page: Int) -> UIImage? { images[page] }
    open func setIndicatorImage(_ image: UIImage?, forPage page: Int) { images[page] = image }
    open func currentPageIndicatorImage(forPage page: Int) -> UIImage? { currentImages[page] }
    open func setCurrentPageIndicatorImage(_ image: UIImage?, forPage page: Int) { currentImages[page] = image }
    open func updateCurrentPageDisplay() {}

    open func size(forNumberOfPages pageCount: Int) -> CGSize {
        let length: CGFloat = CGFloat(max(0, pageCount)) * Self.pitch + 2 * Self.margin
        return isVertical
            ? CGSize(width: Self.thickness, height: length) : CGSize(width: length, height: Self.thickness)
    }

    open override var intrinsicContentSize: CGSize { size(forNumberOfPages: numberOfPages) }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    override var defaultHugging: (horizontal: UILayoutPriority, vertical: UILayoutPriority) {
        (.defaultLow, .defaultHigh)
    }

    override func paintContent(in context: PaintingContext) throws -> [Command] {
        guard numberOfPages > (hidesForSinglePage ? 1 : 0) else { return [] }
        let room: CGFloat = ((isVertical ? bounds.height : bounds.width) - 2 * Self.margin) / Self.pitch + 1e-6
        // A control with no size shows every dot, as a phone's does.
        let count: Int = min(numberOfPages, room >= 1 ? Int(min(room, 500)) : 500)
        let first: Int = max(0, min(currentPage - count / 2, numberOfPages - count))
        let plate: CGRect = bounds.placing(size(forNumberOfPages: count))
        let isReversed: Bool =
            [.rightToLeft, .bottomToTop].contains(direction) || direction == .natural && isRightToLeft
        let dots: [Command] = (0..<count).flatMap { place -> [Command] in
            let offset: CGFloat = (CGFloat(place) - CGFloat(count - 1) / 2) * (isReversed ? -Self.pitch : Self.pitch)
            let isCut: Bool = place == 0 && first > 0 || place == count - 1 && first + count < numberOfPages
            let slot: CGRect = plate.offsetBy(dx: isVertical ? 0 : offset, dy: isVertical ? offset : 0)
            return indicator(of: first + place, in: slot, side: isCut ? Self.dot / 2 : Self.dot)
        }
        return (backgroundStyle == .prominent ? [capsule(plate, .systemFill)] : []) + dots
    }

    private var isVertical: Bool { direction == .topToBottom || direction == .bottomToTop }

    private func indicator(of page: Int, in slot: CGRect, side: CGFloat) -> [Command] {
        let isCurrent: Bool = page == currentPage
        let color: UIColor =
            isCurrent
            ? currentPageIndicatorTintColor ?? .white : pageIndicatorTintColor ?? UIColor(white: 1, alpha: 0.45)
        let special: UIImage? = isCurrent ? currentImages[page] ?? preferredCurrentPageIndicatorImage : nil
        guard let image = special ?? images[page] ?? preferredIndicatorImage else {
            return [capsule(slot.placing(CGSize(width: side, height: side)), color)]
        }
        let template: UIImage = image.withRenderingMode(.alwaysTemplate).falling(backOn: .init(pointSize: side + 2))
        return picture(template, centeredIn: slot, tint: color)
    }
}
