import Foundation
import LayoutshotCells
import LayoutshotLayout

/// One item's view.
open class UICollectionViewCell: UICollectionReusableView {
    public enum DragState: Int, Sendable { case none, lifting, dragging }

    open var isSelected: Bool = false { didSet { if isSelected != oldValue { stateDidChange() } } }
    open var isHighlighted: Bool = false { didSet { if isHighlighted != oldValue { stateDidChange() } } }

    open var backgroundView: UIView? { didSet { replaceBackground(oldValue, with: backgroundView) } }
    /// Shown over `backgroundView` while the cell is selected or highlighted.
    open var selectedBackgroundView: UIView? { didSet { replaceBackground(oldValue, with: selectedBackgroundView) } }

    /// The state that the collection view last gave it, which the app may have changed since.
    var givenState: ElementState = .init()
    /// What `contentView` returns.
    var content: UIView = .init()

    public override init(frame: CGRect) {
        super.init(frame: frame)
        install(content: content)
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
        install(content: content)
    }

    open var contentView: UIView {
        noteChange(of: "contentView")
        return content
    }

    open func dragStateDidChange(_ dragState: DragState) {}

    open override func layoutSubviews() {
        super.layoutSubviews()
        for view in [backgroundView, selectedBackgroundView]
        where view?.translatesAutoresizingMaskIntoConstraints == true {
            view?.frame = bounds
        }
    }

    override var sizingContent: UIView? { content.constraints.isEmpty ? nil : content }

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
        if state.isHighlighted != givenState.isHighlighted { isHighlighted = state.isHighlighted }
        if state.isSelected != givenState.isSelected { isSelected = state.isSelected }
        givenState = state
    }

    private func stateDidChange() {
        let isLit: Bool = isSelected || isHighlighted
        selectedBackgroundView?.isHidden = !isLit
    }

    private func replaceBackground(_ old: UIView?, with new: UIView?) {
        guard old !== new else { return }
        noteChange(of: "background view")
        old?.removeFromSuperview()
        for view in [selectedBackgroundView, backgroundView].compactMap(\.self) { insertSubview(view, at: 0) }
        new?.frame = bounds
        new?.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        selectedBackgroundView?.isHidden = !isSelected && !isHighlighted
    }
}
