import Foundation
import LayoutshotLayout

/// A cell's content and background configurations, and when they are brought up to its state.
@MainActor
final class CellConfigurations {
    private unowned let cell: UICollectionViewCell
    private(set) var content: (any UIContentConfiguration)?
    private var backgroundView: ConfiguredBackgroundView?
    private var needsUpdate: Bool = true
    private var isUpdating: Bool = false
    /// The state of the last update, as the collection view knows it.
    private var lastState: UICellConfigurationState?
    /// Whether the cell's corners are those of an inset block, and not the app's own.
    private var isRounded: Bool = false

    init(cell: UICollectionViewCell) { self.cell = cell }

    var background: UIBackgroundConfiguration? { backgroundView?.configuration }

    /// What the cell and its collection view say, before a subclass adds its own.
    var state: UICellConfigurationState {
        var state = UICellConfigurationState(traitCollection: cell.traitCollection)
        state.isSelected = cell.isSelected
        state.isHighlighted = cell.isHighlighted
        state.isDisabled = !cell.isUserInteractionEnabled
        state.isEditing = (cell.superview as? UICollectionView)?.isEditing == true
        if let gestures = (cell.superview as? UICollectionView)?.gestures, let path = cell.applied?.element.id.indexPath
        {
            state.isSwiped = path == gestures.swiped
            state.isReordering = path == gestures.movement?.current
        }
        state.isExpanded = cell.outlinePlace?.isExpanded == true
        state.listAppearance = cell.listDetails.map { .init($0.appearance) }
        return state
    }

    var defaultBackground: UIBackgroundConfiguration {
        guard cell.listDetails != nil || cell is UICollectionViewListCell else { return .clear() }
        let standard: UIBackgroundConfiguration = cell.listStyle.isRow ? .listCell() : .listHeader()
        return standard.updated(for: state)
    }

    func setContent(_ configuration: (any UIContentConfiguration)?) {
        let old: (any UIContentView)? = content == nil ? nil : cell.content as? any UIContentView
        content = configuration
        guard let configuration else {
            if old != nil { cell.install(content: UIView()) }
            return
        }
        if let old, old.supports(configuration) {
            old.configuration = configuration
        } else {
            cell.install(content: configuration.makeContentView())
        }
        if cell.automaticallyUpdatesContentConfiguration { setNeedsUpdate() }
    }

    /// A background configuration takes the place of the background colour and views.
    func setBackground(_ configuration: UIBackgroundConfiguration?) {
        guard let configuration else {
            backgroundView?.removeFromSuperview()
            backgroundView = nil
            return
        }
        cell.backing.background = nil
        cell.backgroundView = nil
        cell.selectedBackgroundView = nil
        let view: ConfiguredBackgroundView = backgroundView ?? ConfiguredBackgroundView()
        if backgroundView == nil { cell.insertSubview(view, at: 0) }
        backgroundView = view
        view.configuration = configuration
        if cell.automaticallyUpdatesBackgroundConfiguration { setNeedsUpdate() }
    }

    /// A request from within an update is dropped, since that update would make it again.
    func setNeedsUpdate() {
        guard !isUpdating else { return }
        needsUpdate = true
        cell.setNeedsLayout()
    }

    /// Asks for an update if the collection view's editing, the outline or the traits have changed since the last.
    func noteState() {
        if let lastState, lastState != state { setNeedsUpdate() }
    }

    func updateIfNeeded() {
        noteState()
        guard needsUpdate, !isUpdating else { return }
        needsUpdate = false
        isUpdating = true
        defer { isUpdating = false }
        lastState = state
        let state: UICellConfigurationState = cell.configurationState
        if cell.automaticallyUpdatesContentConfiguration, let content { setContent(content.updated(for: state)) }
        if cell.automaticallyUpdatesBackgroundConfiguration, let background {
            backgroundView?.configuration = background.updated(for: state)
        }
        cell.updateConfiguration(using: state)
        cell.configurationUpdateHandler?(cell, state)
        cell.configurationDidUpdate()
    }

    /// Places the background, and rounds the outer corners of an inset block.
    func layOut() {
        backgroundView?.place(in: cell.bounds)
        let list: ListDetails? = cell.listDetails?.appearance == .insetGrouped ? cell.listDetails : nil
        let top: CGFloat = list?.topRadius ?? 0
        let bottom: CGFloat = list?.bottomRadius ?? 0
        guard isRounded || top + bottom > 0 else { return }
        isRounded = top + bottom > 0
        let height: CGFloat = top > 0 && bottom > 0 ? cell.bounds.height / 2 : cell.bounds.height
        cell.layer.cornerRadius = min(max(top, bottom), height)
        cell.layer.cornerCurve = .continuous
        cell.layer.maskedCorners = CACornerMask(top > 0 ? [.layerMinXMinYCorner, .layerMaxXMinYCorner] : [])
            .union(bottom > 0 ? [.layerMinXMaxYCorner, .layerMaxXMaxYCorner] : [])
        cell.clipsToBounds = isRounded
    }
}

extension UICollectionViewCell {
    /// Whether it is a row, a header or a footer of its list.
    var listStyle: UIListContentConfiguration.Style {
        guard let element = applied?.element else { return .cell }
        return element.role == .footer
            ? .footer : element.role == .header || listDetails?.isHeaderCell == true ? .header : .cell
    }
}
