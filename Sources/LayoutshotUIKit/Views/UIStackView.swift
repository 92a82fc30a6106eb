import Foundation

/// Lets the headers and decorations in layout files compile. It arranges nothing, and adding to it gives a warning.
open class UIStackView: UIView {
    public enum Alignment: Int, Sendable {
        case fill, leading, top, firstBaseline, center, trailing, bottom, lastBaseline
    }
    public enum Distribution: Int, Sendable { case fill, fillEqually, fillProportionally, equalSpacing, equalCentering }

    open var axis: NSLayoutConstraint.Axis = .horizontal
    open var spacing: CGFloat = 0
    open var alignment: Alignment = .fill
    open var distribution: Distribution = .fill

    public convenience init(arrangedSubviews views: [UIView]) {
        self.init(frame: .zero)
        views.forEach(addArrangedSubview)
    }

    open func addArrangedSubview(_ view: UIView) { addSubview(view) }
}
