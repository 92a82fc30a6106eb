import Foundation
import LayoutshotCells
import LayoutshotLayout

/// One item's view.
open class UICollectionViewCell: UICollectionReusableView {
    public enum DragState: Int, Sendable { case none, lifting, dragging }
    public typealias ConfigurationUpdateHandler = (_ cell: UICollectionViewCell, _ state: UICellConfigurationState) ->
        Void

    open var isSelected: Bool = false { didSet { if isSelected != oldValue { stateDidChange() } } }
    open var isHighlighted: Bool = false { didSet { if isHighlighted != oldValue { stateDidChange() } } }

    open var backgroundView: UIView? { didSet { replaceBackground(oldValue, with: backgroundView) } }
    /// Shown over `backgroundView` while the cell is selected or highlighted.
    open var selectedBackgroundView: UIView? { didSet { replaceBackground(oldValue, with: selectedBackgroundView) } }

    /// The state that the collection view last gave it, which the app may have changed since.
    var givenState: ElementState = .init()
    /// What `contentView` returns.
    var content: UIView = .init()
    lazy var configurations: CellConfigurations = .init(cell: self)

    public override init(frame: CGRect) {
        super.init(frame: frame)
        install(content: content)
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
        // A nib has installed it already.
        if content.superview == nil { install(content: content) }
    }

    open var contentView: UIView { content }

    open func dragStateDidChange(_ dragState: DragState) {}

    /// Setting it replaces `contentView`.
    open var contentConfiguration: (any UIContentConfiguration)? {
        get { configurations.content }
        set { configurations.setContent(newValue) }
    }

    /// It and the background colour or views reset each other.
    open var backgroundConfiguration: UIBackgroundConfiguration? {
        get { configurations.background }
        set { configurations.setBackground(newValue) }
    }

    open override var backgroundColor: UIColor? {
        didSet { if backgroundColor != nil { configurations.setBackground(nil) } }
    }

    open var automaticallyUpdatesContentConfiguration: Bool = true
    open var automaticallyUpdatesBackgroundConfiguration: Bool = true
    open var configurationUpdateHandler: ConfigurationUpdateHandler? { didSet { setNeedsUpdateConfiguration() } }
    open var configurationState: UICellConfigurationState { configurations.state }

    open func defaultBackgroundConfiguration() -> UIBackgroundConfiguration { configurations.defaultBackground }
    open func setNeedsUpdateConfiguration() { configurations.setNeedsUpdate() }
    open func updateConfiguration(using state: UICellConfigurationState) {}

    open override func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
        verticalFittingPriority: UILayoutPriority
    ) -> CGSize {
        configurations.updateIfNeeded()
        return super.systemLayoutSizeFitting(
            targetSize, withHorizontalFittingPriority: horizontalFittingPriority,
            verticalFittingPriority: verticalFittingPriority)
    }

    open override func layoutSubviews() {
        configurations.updateIfNeeded()
        super.layoutSubviews()
        configurations.layOut()
        for view in [backgroundView, selectedBackgroundView]
        where view?.translatesAutoresizingMaskIntoConstraints == true {
            view?.frame = bounds
        }
    }

    override var sizingContent: UIView? { content.constraints.isEmpty && contentConfiguration == nil ? nil : content }

    /// Called when the collection view gives it an element, which may be the one that it had.
    func placeDidChange() { configurations.noteState() }
    func configurationDidUpdate() {}

    /// Makes `view` the content view, in the place of the one before.
    func install(content view: UIView) {
        let index: Int = subviews.firstIndex { $0 === content } ?? subviews.count
        content.removeFromSuperview()
        content = view
        view.frame = bounds
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        insertSubview(view, at: index)
    }

    /// Passes on the parts of `state` that have changed since the collection view last spoke.
    func take(_ state: ElementState) {
        if state != givenState { host.viewsMayHaveChanged() }
        if state.isHighlighted != givenState.isHighlighted { isHighlighted = state.isHighlighted }
        if state.isSelected != givenState.isSelected { isSelected = state.isSelected }
        givenState = state
    }

    private func stateDidChange() {
        setNeedsUpdateConfiguration()
        let isLit: Bool = isSelected || isHighlighted
        selectedBackgroundView?.isHidden = !isLit
        if contentConfiguration == nil { content.passHighlightToContent(isLit) }
    }

    private func replaceBackground(_ old: UIView?, with new: UIView?) {
        guard old !== new else { return }
        noteChange(of: "background view")
        old?.removeFromSuperview()
        if new != nil { configurations.setBackground(nil) }
        for view in [selectedBackgroundView, backgroundView].compactMap(\.self) { insertSubview(view, at: 0) }
        new?.frame = bounds
        new?.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        selectedBackgroundView?.isHidden = !isSelected && !isHighlighted
    }
}

extension UIView {
    /// A cell highlights the labels and image views in it, which then show their highlighted colours and images.
    fileprivate func passHighlightToContent(_ isHighlighted: Bool) {
        for view in subviews where !(view is UICollectionView) {
            (view as? UILabel)?.isHighlighted = isHighlighted
            (view as? UIImageView)?.isHighlighted = isHighlighted
            view.passHighlightToContent(isHighlighted)
        }
    }
}
