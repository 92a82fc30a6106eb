import Foundation

/// A view or a layout guide.
@preconcurrency @MainActor
public protocol _Anchored: AnyObject {}

extension UIView: _Anchored {}
extension UILayoutGuide: _Anchored {}

extension _Anchored {
    public var leadingAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .leading) }
    public var trailingAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .trailing) }
    public var leftAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .left) }
    public var rightAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .right) }
    public var centerXAnchor: NSLayoutXAxisAnchor { NSLayoutXAxisAnchor(self, .centerX) }
    public var topAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .top) }
    public var bottomAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .bottom) }
    public var centerYAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .centerY) }
    public var widthAnchor: NSLayoutDimension { NSLayoutDimension(self, .width) }
    public var heightAnchor: NSLayoutDimension { NSLayoutDimension(self, .height) }
}

extension UIView {
    public var firstBaselineAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .firstBaseline) }
    public var lastBaselineAnchor: NSLayoutYAxisAnchor { NSLayoutYAxisAnchor(self, .lastBaseline) }

    public var safeAreaLayoutGuide: UILayoutGuide { autoLayout.guide(for: .safeArea) }
    public var layoutMarginsGuide: UILayoutGuide { autoLayout.guide(for: .margins) }
    public var readableContentGuide: UILayoutGuide { autoLayout.guide(for: .readableContent) }
    public var keyboardLayoutGuide: UIKeyboardLayoutGuide { autoLayout.keyboardGuide }
}

extension UIScrollView {
    public var contentLayoutGuide: UILayoutGuide { autoLayout.guide(for: .scrollContent) }
    public var frameLayoutGuide: UILayoutGuide { autoLayout.guide(for: .scrollFrame) }
}

// UIKit has these for lengths only. Earlier releases accepted them on every anchor.
extension NSLayoutAnchor {
    @_disfavoredOverload
    public func constraint(equalTo anchor: NSLayoutAnchor<AnchorType>, multiplier: CGFloat, constant: CGFloat = 0)
        -> NSLayoutConstraint
    {
        make(.equal, anchor, multiplier: multiplier, constant: constant, file: "", line: 0)
    }

    @_disfavoredOverload
    public func constraint(equalToConstant constant: CGFloat) -> NSLayoutConstraint {
        make(.equal, nil, constant: constant, file: "", line: 0)
    }
}
