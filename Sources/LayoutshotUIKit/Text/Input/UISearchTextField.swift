import Foundation
import LayoutshotCells
import LayoutshotDisplay

/// The field of a search bar: a magnifying glass and text on a rounded fill.
open class UISearchTextField: UITextField {
    public override init(frame: CGRect) {
        super.init(frame: frame)
        prepare()
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
        prepare()
    }

    open override var intrinsicContentSize: CGSize {
        let line: CGFloat = content.font(in: self).lineHeight.rounded(.up)
        return CGSize(width: naturalSize.width, height: max(isCapsule ? 44 : 36, line + 15))
    }

    open override func leftViewRect(forBounds bounds: CGRect) -> CGRect {
        super.leftViewRect(forBounds: bounds.insetBy(dx: isCapsule ? 12 : 6, dy: 0))
    }

    open override func textRect(forBounds bounds: CGRect) -> CGRect {
        super.textRect(forBounds: bounds).insetBy(dx: isCapsule ? 7 : 4, dy: 0)
    }

    open override func layoutSubviews() {
        layer.cornerRadius = isCapsule ? bounds.height / 2 : 10
        super.layoutSubviews()
    }

    override var placeholderColor: UIColor { .secondaryLabel }

    var isCapsule: Bool { host.variant.traits.systemVersion >= 26 }

    private func prepare() {
        font = .preferredFont(forTextStyle: .body)
        let size = UIImage.SymbolConfiguration(textStyle: .body)
        let glass = UIImageView(image: UIImage(systemName: "magnifyingglass", withConfiguration: size))
        glass.tintColor = .secondaryLabel
        leftView = glass
        leftViewMode = .always
        clearButtonMode = .always
        backgroundColor = .tertiarySystemFill
        layer.cornerCurve = .continuous
    }
}
