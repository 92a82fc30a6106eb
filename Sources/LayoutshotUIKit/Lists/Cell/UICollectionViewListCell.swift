import Foundation
import LayoutshotLayout

/// A row, header or footer of a list, with its standard margins, background and accessories.
open class UICollectionViewListCell: UICollectionViewCell {
    open var indentationLevel: Int = 0 { didSet { indent(from: CGFloat(oldValue) * indentationWidth) } }
    open var indentationWidth: CGFloat = 10 { didSet { indent(from: CGFloat(indentationLevel) * oldValue) } }
    open var indentsAccessories: Bool = true { didSet { setNeedsLayout() } }

    public var accessories: [UICellAccessory] = [] {
        didSet {
            areAccessoriesStale = true
            setNeedsLayout()
        }
    }

    private var bar: AccessoryBar = .init()
    private var areAccessoriesStale: Bool = false
    private var separatorGuide: SeparatorGuide?
    /// What its standard margins and background were chosen for.
    private var standard: (list: ListMetrics, style: UIListContentConfiguration.Style)?
    /// The level that an outline last gave it, which the app may have changed since.
    private var givenLevel: Int = 0

    public override init(frame: CGRect) {
        super.init(frame: frame)
        takeStandardLook()
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
        takeStandardLook()
    }

    /// Constrain its leading or trailing edge to move the separator's.
    open var separatorLayoutGuide: UILayoutGuide {
        let made: SeparatorGuide = separatorGuide ?? SeparatorGuide(in: self)
        separatorGuide = made
        return made.guide
    }

    public func defaultContentConfiguration() -> UIListContentConfiguration {
        UIListContentConfiguration(listStyle, in: listDetails.map { .init($0.appearance) })
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        let (room, frames) = arrange(in: bounds.size)
        if content.translatesAutoresizingMaskIntoConstraints { content.frame = directed(room) }
        for (view, frame) in frames { view.frame = directed(frame) }
        separatorGuide?.setDefaults(standardSeparatorInsets)
    }

    open override func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
        verticalFittingPriority: UILayoutPriority
    ) -> CGSize {
        configurations.updateIfNeeded()
        updateConstraintsIfNeeded()
        let lowest: CGFloat = list.part(for: listStyle).minimumHeight
        guard let content = sizingContent else {
            guard constraints.count > (separatorGuide == nil ? 0 : SeparatorGuide.constraintCount) else {
                return CGSize(width: targetSize.width, height: lowest)
            }
            return super.systemLayoutSizeFitting(
                targetSize, withHorizontalFittingPriority: horizontalFittingPriority,
                verticalFittingPriority: verticalFittingPriority)
        }
        // The content's margins follow from where it lies in the cell, so both take their places first.
        let original: CGSize = bounds.size
        bounds.size = CGSize(width: targetSize.width, height: max(original.height, lowest))
        defer { bounds.size = original }
        let room: CGRect = arrange(in: bounds.size).content
        content.frame = directed(room)
        let fitted: CGSize = content.systemLayoutSizeFitting(
            CGSize(width: room.width, height: targetSize.height),
            withHorizontalFittingPriority: horizontalFittingPriority, verticalFittingPriority: verticalFittingPriority)
        setNeedsLayout()
        return CGSize(width: fitted.width + targetSize.width - room.width, height: fitted.height)
    }

    /// From the cell's leading and trailing edges to its separator.
    var separatorInsets: Insets {
        guard let guide = separatorGuide?.guide else { return standardSeparatorInsets }
        let box: CGRect = directed(guide.layoutFrame)
        return Insets(leading: box.minX, trailing: bounds.width - box.maxX)
    }

    override func placeDidChange() {
        super.placeDidChange()
        takeStandardLook()
        // The children of a header are the section's rows, which are not indented.
        let hasHeaderCell: Bool = listDetails?.followsHeaderCell == true
        let level: Int = max(0, (outlinePlace?.level ?? 0) - (hasHeaderCell ? 1 : 0))
        if level != givenLevel { indentationLevel = level }
        givenLevel = level
    }

    override func configurationDidUpdate() { areAccessoriesStale = true }

    override func install(content view: UIView) {
        super.install(content: view)
        if !(view is any UIContentView) { view.preservesSuperviewLayoutMargins = true }
    }

    private var list: ListMetrics { listDetails?.metrics ?? .current(nil) }
    private var indentation: CGFloat { CGFloat(indentationLevel) * indentationWidth }

    /// A separator starts where the standard text does, or else at the content's margin.
    private var standardSeparatorInsets: Insets {
        let text: CGFloat? = (content as? UIListContentView).map {
            ListContentLayout(of: $0, width: $0.bounds.width).textStart
        }
        let start: CGFloat = directed(content.frame).minX + (text ?? content.directionalLayoutMargins.leading)
        return Insets(leading: max(start, directionalLayoutMargins.leading), trailing: list.separatorInsets.trailing)
    }

    private func takeStandardLook() {
        guard standard?.list != list || standard?.style != listStyle else { return }
        let old: (list: ListMetrics, style: UIListContentConfiguration.Style)? = standard
        standard = (list, listStyle)
        func margins(in list: ListMetrics, as style: UIListContentConfiguration.Style) -> NSDirectionalEdgeInsets {
            let part: ListMetrics.Part = list.part(for: style)
            return NSDirectionalEdgeInsets(
                top: part.top, leading: list.sideMargin + indentation, bottom: part.bottom, trailing: list.sideMargin)
        }
        if old.map({ margins(in: $0.list, as: $0.style) == directionalLayoutMargins }) != false {
            directionalLayoutMargins = margins(in: list, as: listStyle)
        }
        // What a subclass set in its initializer stays.
        if old == nil || backgroundConfiguration?.isStandardListBackground == true {
            backgroundConfiguration = configurations.defaultBackground
        }
        areAccessoriesStale = true
    }

    /// As in UIKit, indentation is part of the leading margin.
    private func indent(from old: CGFloat) {
        directionalLayoutMargins.leading += indentation - old
    }

    private func arrange(in size: CGSize) -> (content: CGRect, frames: [(UIView, CGRect)]) {
        if areAccessoriesStale {
            areAccessoriesStale = false
            for view in bar.views { view.removeFromSuperview() }
            bar = AccessoryBar(accessories, state: configurationState, list: list, scale: bodyTextScale)
            bar.views.forEach(addSubview)
        }
        let held: CGFloat = indentsAccessories ? 0 : indentation
        let margins: Insets = directionalLayoutMargins.lowered + Insets(leading: -held)
        var (room, frames) = bar.arrange(
            in: size, margins: margins, grid: PixelGrid(scale: traitCollection.displayScale))
        if room.minX > 0 { room = room.shrunk(by: Insets(leading: held)) }
        return (room, frames)
    }
}
