import Foundation
import LayoutshotLayout

open class UIStackView: UIView {
    public enum Alignment: Int, Sendable {
        case fill, leading, firstBaseline, center, trailing, lastBaseline

        public static var top: Alignment { .leading }
        public static var bottom: Alignment { .trailing }
    }

    public enum Distribution: Int, Sendable { case fill, fillEqually, fillProportionally, equalSpacing, equalCentering }

    public nonisolated static let spacingUseDefault: CGFloat = .init(Float.greatestFiniteMagnitude)
    public nonisolated static let spacingUseSystem: CGFloat = .init(Float.leastNormalMagnitude)

    open var axis: NSLayoutConstraint.Axis = .horizontal { didSet { autoLayout.setNeedsSolving() } }
    open var spacing: CGFloat = 0 { didSet { autoLayout.setNeedsSolving() } }
    open var alignment: Alignment = .fill { didSet { autoLayout.setNeedsSolving() } }
    open var distribution: Distribution = .fill { didSet { autoLayout.setNeedsSolving() } }
    open var isBaselineRelativeArrangement: Bool = false { didSet { autoLayout.setNeedsSolving() } }
    open var isLayoutMarginsRelativeArrangement: Bool = false { didSet { autoLayout.setNeedsSolving() } }

    private var arranged: [UIView] = [] { didSet { autoLayout.setNeedsSolving() } }
    private var customSpacings: [ObjectIdentifier: CGFloat] = [:] { didSet { autoLayout.setNeedsSolving() } }

    public override init(frame: CGRect) {
        super.init(frame: frame)
        layoutMargins = .zero
    }

    /// Unlike other views' this cannot fail, as in UIKit.
    public required init(coder: NSCoder) {
        super.init(frame: .zero)
        layoutMargins = .zero
        (coder as? NibCoder)?.decode(into: self)
    }

    public convenience init(arrangedSubviews views: [UIView]) {
        self.init(frame: .zero)
        views.forEach(addArrangedSubview)
    }

    open var arrangedSubviews: [UIView] { arranged }

    open override var forFirstBaselineLayout: UIView { baselineView(isFirst: true) }
    open override var forLastBaselineLayout: UIView { baselineView(isFirst: false) }

    open func addArrangedSubview(_ view: UIView) { arrange(view, at: arranged.count) }

    open func insertArrangedSubview(_ view: UIView, at stackIndex: Int) {
        guard (0...arranged.count).contains(stackIndex) else {
            return host.fail(
                LayoutshotError(
                    .invalidConstraint, "\(debugName) has no place \(stackIndex) for an arranged subview",
                    hint: "use an index from 0 to \(arranged.count)"))
        }
        arrange(view, at: stackIndex)
    }

    open func removeArrangedSubview(_ view: UIView) { forget(view) }

    open func setCustomSpacing(_ spacing: CGFloat, after arrangedSubview: UIView) {
        guard arranged.contains(where: { $0 === arrangedSubview }) else { return }
        customSpacings[ObjectIdentifier(arrangedSubview)] = spacing
    }

    open func customSpacing(after arrangedSubview: UIView) -> CGFloat {
        customSpacings[ObjectIdentifier(arrangedSubview)] ?? Self.spacingUseDefault
    }

    /// Stops arranging a view, whatever a subclass overrides.
    func forget(_ view: UIView) {
        arranged.removeAll { $0 === view }
        customSpacings[ObjectIdentifier(view)] = nil
    }

    private func arrange(_ view: UIView, at index: Int) {
        if view.superview !== self { addSubview(view) }
        guard view.superview === self else { return }
        view.translatesAutoresizingMaskIntoConstraints = false
        arranged.removeAll { $0 === view }
        arranged.insert(view, at: min(index, arranged.count))
    }

    /// A column's first or last view, or a row's tallest.
    private func baselineView(isFirst: Bool) -> UIView {
        let visible: [UIView] = arranged.filter { !$0.isHidden }
        if axis == .vertical { return (isFirst ? visible.first : visible.last) ?? self }
        let heights: [CGFloat] = visible.map {
            $0.autoLayout.fittingSize(.zero, horizontal: .fittingSizeLevel, vertical: .fittingSizeLevel).height
        }
        return heights.max().flatMap(heights.firstIndex).map { visible[$0] } ?? self
    }
}
