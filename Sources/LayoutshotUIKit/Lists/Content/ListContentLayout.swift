import Foundation
import LayoutshotLayout

/// Where a list content view's image and texts go. In its frames x runs from the leading edge.
@MainActor
struct ListContentLayout {
    /// The room that a symbol takes on each axis at the default text size.
    nonisolated static let symbolLength: CGFloat = 24

    /// What the content asks for; its width is no more than what was offered.
    private(set) var size: CGSize = .zero
    private(set) var frames: [(view: UIView, frame: CGRect)] = []
    /// Where the text starts.
    private(set) var textStart: CGFloat = 0

    private let view: UIListContentView
    private let content: UIListContentConfiguration
    private let grid: PixelGrid

    /// - Parameters:
    ///   - view: Its parts already show its configuration.
    ///   - width: May be infinite.
    ///   - height: Nil for the height that the content asks for.
    init(of view: UIListContentView, width: CGFloat, height: CGFloat? = nil) {
        self.view = view
        content = view.content
        grid = PixelGrid(scale: view.traitCollection.displayScale)
        let list: ListMetrics = content.list
        let part: ListMetrics.Part = list.part(for: content.style)
        let margins: Insets = view.contentMargins
        let (image, slot) = imageSizes()
        let hasText: Bool = !view.textLabel.isHidden || !view.secondaryLabel.isHidden
        textStart = margins.leading + slot.width + (slot.width > 0 && hasText ? content.imageToTextPadding : 0)
        let texts: Texts = arrangeTexts(in: max(0, width - textStart - margins.trailing))
        let hasStandardMargins: Bool = margins.top == part.top && margins.bottom == part.bottom
        let aroundImage: CGFloat =
            hasStandardMargins ? min(margins.sum(.vertical), 2 * list.pictureMargin) : margins.sum(.vertical)
        size = CGSize(
            width: grid.ceil(textStart + texts.size.width + margins.trailing),
            height: grid.ceil(
                max(part.minimumHeight, texts.size.height + margins.sum(.vertical), slot.height + aroundImage)))
        let spare: CGFloat = (height ?? size.height) - margins.sum(.vertical) - texts.size.height
        let top: CGFloat = margins.top + spare * (spare > 0 ? part.textPosition : 0.5)
        frames = texts.frames.map { ($0, $1.offsetBy(dx: textStart, dy: grid.round(top))) }
        let origin = CGPoint(
            x: margins.leading + (slot.width - image.width) / 2, y: top + (texts.size.height - image.height) / 2)
        frames.append((view.imageView, CGRect(origin: grid.round(origin), size: image)))
    }

    private typealias Texts = (size: CGSize, frames: [(UIView, CGRect)])

    /// The texts lie side by side if they prefer it and fit unwrapped, except at the accessibility sizes.
    private func arrangeTexts(in room: CGFloat) -> Texts {
        let labels: [UILabel] = [view.textLabel, view.secondaryLabel].filter { !$0.isHidden }
        if content.prefersSideBySideTextAndSecondaryText, !view.secondaryLabel.isHidden,
            !view.traitCollection.preferredContentSizeCategory.isAccessibilityCategory,
            let texts = sideBySide(labels, in: room)
        {
            return texts
        }
        var texts: Texts = (.zero, [])
        for label in labels {
            let fitted: CGSize = label.sizeThatFits(
                CGSize(width: min(room, LayoutLimits.length), height: LayoutLimits.length))
            let y: CGFloat = texts.frames.isEmpty ? 0 : texts.size.height + content.textToSecondaryTextVerticalPadding
            texts.frames.append(
                (label, CGRect(x: 0, y: y, width: room.isFinite ? room : fitted.width, height: fitted.height)))
            texts.size = CGSize(width: max(texts.size.width, min(room, fitted.width)), height: y + fitted.height)
        }
        return texts
    }

    private func sideBySide(_ labels: [UILabel], in room: CGFloat) -> Texts? {
        let sizes: [CGSize] = labels.map {
            $0.sizeThatFits(CGSize(width: LayoutLimits.length, height: LayoutLimits.length))
        }
        let padding: CGFloat = content.textToSecondaryTextHorizontalPadding
        let size = CGSize(
            width: sizes.reduce(-padding) { $0 + padding + $1.width }, height: sizes.reduce(0) { max($0, $1.height) })
        guard size.width <= room + PixelGrid.hair else { return nil }
        let frames: [(UIView, CGRect)] = zip(labels, sizes).map { label, fitted in
            let x: CGFloat = label === view.textLabel ? 0 : (room.isFinite ? room : size.width) - fitted.width
            return (
                label, CGRect(origin: CGPoint(x: x, y: grid.round((size.height - fitted.height) / 2)), size: fitted)
            )
        }
        return (size, frames)
    }

    /// The size that the image is drawn at, and the room that it is centred in.
    private func imageSizes() -> (image: CGSize, slot: CGSize) {
        let properties: UIListContentConfiguration.ImageProperties = content.imageProperties
        var image: CGSize = content.image == nil ? .zero : view.imageView.intrinsicContentSize
        let shrink: CGFloat = Axis.allCases.reduce(1) { factor, axis in
            let limit: CGFloat = properties.maximumSize[axis]
            return limit > 0 && image[axis] > limit ? min(factor, limit / image[axis]) : factor
        }
        image = CGSize(width: grid.round(image.width * shrink), height: grid.round(image.height * shrink))
        let standard: CGFloat = grid.round(Self.symbolLength * view.bodyTextScale)
        var slot: CGSize = image
        for axis in Axis.allCases {
            let reserved: CGFloat = properties.reservedLayoutSize[axis]
            if reserved > 0 {
                slot[axis] = reserved
            } else if reserved < 0 || content.image?.isSymbolImage == true {
                // A symbol that the app has made much larger keeps its own room, so that it covers no text.
                slot[axis] = reserved == 0 && image[axis] > 1.5 * standard ? image[axis] : standard
            }
        }
        return (image, slot)
    }
}

extension UIView {
    /// The size of body text, as a multiple of its default size.
    var bodyTextScale: CGFloat {
        UIFont.preferredFont(forTextStyle: .body, compatibleWith: traitCollection).pointSize / 17
    }
}
