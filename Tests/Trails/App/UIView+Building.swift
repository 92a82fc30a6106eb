import UIKit

extension UIView {
    /// Adds `view`, and pins its edges `inset` points inside this view's.
    func fill(with view: UIView, inset: CGFloat) {
        view.translatesAutoresizingMaskIntoConstraints = false
        addSubview(view)
        NSLayoutConstraint.activate([
            view.topAnchor.constraint(equalTo: topAnchor, constant: inset),
            view.leadingAnchor.constraint(equalTo: leadingAnchor, constant: inset),
            view.trailingAnchor.constraint(equalTo: trailingAnchor, constant: -inset),
            view.bottomAnchor.constraint(equalTo: bottomAnchor, constant: -inset),
        ])
    }
}

extension UILabel {
    /// A label that wraps, and follows the text size.
    convenience init(style: UIFont.TextStyle, color: UIColor) {
        self.init()
        font = .preferredFont(forTextStyle: style)
        textColor = color
        numberOfLines = 0
    }
}
