import Layoutshot
import LayoutshotUIKit
import Testing

/// A view with an intrinsic size, ready for constraints.
final class SizedView: UIView {
    var size: CGSize = .zero { didSet { invalidateIntrinsicContentSize() } }
    var alignmentInsets: UIEdgeInsets = .zero

    override var intrinsicContentSize: CGSize { size }
    override var alignmentRectInsets: UIEdgeInsets { alignmentInsets }

    static func make(_ width: CGFloat = -1, _ height: CGFloat = -1, name: String? = nil) -> SizedView {
        let view = SizedView()
        view.size = CGSize(width: width, height: height)
        view.accessibilityIdentifier = name
        view.translatesAutoresizingMaskIntoConstraints = false
        return view
    }
}

extension UIView {
    func addSized(_ width: CGFloat = -1, _ height: CGFloat = -1, name: String? = nil) -> SizedView {
        let view: SizedView = .make(width, height, name: name)
        addSubview(view)
        return view
    }

    /// Its frame once the whole tree is laid out.
    var solvedFrame: CGRect {
        (Array(sequence(first: self, next: \.superview)).last ?? self).layoutIfNeeded()
        return frame
    }

    func constrain(_ formats: String..., views: [String: Any], options: NSLayoutConstraint.FormatOptions = []) {
        for format in formats {
            addConstraints(
                NSLayoutConstraint.constraints(withVisualFormat: format, options: options, metrics: nil, views: views))
        }
    }

    func pinEdges(to other: some _Anchored, inset: CGFloat = 0) {
        translatesAutoresizingMaskIntoConstraints = false
        NSLayoutConstraint.activate([
            topAnchor.constraint(equalTo: other.topAnchor, constant: inset),
            leadingAnchor.constraint(equalTo: other.leadingAnchor, constant: inset),
            bottomAnchor.constraint(equalTo: other.bottomAnchor, constant: -inset),
            trailingAnchor.constraint(equalTo: other.trailingAnchor, constant: -inset),
        ])
    }
}

/// Runs `work` with a view of 300 x 200 at 2x, lays it out, and returns the warnings.
func autoLayoutWarnings(_ work: @MainActor (UIView) throws -> Void) throws -> [Diagnostic] {
    try Scene.small().runUIKit {
        let root = UIView(frame: CGRect(x: 0, y: 0, width: 300, height: 200))
        root.accessibilityIdentifier = "root"
        try work(root)
        root.layoutIfNeeded()
    }.warnings
}

/// The same, for code that must give no warning.
func withRootView(sourceLocation: SourceLocation = #_sourceLocation, _ work: @MainActor (UIView) throws -> Void) throws
{
    expect(try autoLayoutWarnings(work).map(\.message), equals: [], sourceLocation: sourceLocation)
}
