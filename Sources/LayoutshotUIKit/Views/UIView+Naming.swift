import Foundation

extension UIView {
    /// The most characters of a view's text that a warning quotes.
    private static let longestQuote: Int = 24

    /// What JSON calls it: its given name, or its class.
    var recordedName: String { givenName ?? typeName }

    /// What warnings call it, such as `NoteCell's dot` or `UILabel 'Total'`.
    var debugName: String {
        let name: String = givenName ?? quotedText.map { "\(typeName) '\($0)'" } ?? typeName
        let element: UIView? = sequence(first: self, next: \.superview).dropFirst().first {
            $0 is UICollectionReusableView
        }
        return element.map { "\($0.typeName)'s \(name)" } ?? name
    }

    // `NSObject` has a `className` on macOS.
    var typeName: String { String(describing: type(of: self)) }

    /// The start of a label's text or a button's title, on one line.
    private var quotedText: String? {
        let button: UIButton? = self as? UIButton
        let title: String? = button?.currentTitle ?? button?.configuration?.title
        let text: String = title ?? button?.currentAttributedTitle?.string ?? (self as? UILabel)?.displayedText ?? ""
        let line: String = text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
        guard !line.isEmpty else { return nil }
        return line.count > Self.longestQuote ? String(line.prefix(Self.longestQuote)) + "…" : line
    }

    /// Its accessibility identifier, or the property that holds it.
    private var givenName: String? {
        if let identifier = accessibilityIdentifier, !identifier.isEmpty { return identifier }
        if (superview as? UICollectionViewCell)?.content === self { return "contentView" }
        for ancestor in sequence(first: self, next: \.superview) {
            for holder in [ancestor, ancestor.controller] as [UIResponder?] {
                if let name = holder?.nameOfProperty(holding: self) { return name }
            }
        }
        return nil
    }
}

extension UIResponder {
    /// Looks through the stored properties that subclasses of UIView and UIViewController add.
    fileprivate func nameOfProperty(holding view: UIView) -> String? {
        for mirror in sequence(first: Mirror(reflecting: self), next: \.superclassMirror) {
            if mirror.subjectType == UIView.self || mirror.subjectType == UIViewController.self { break }
            for (label, value) in mirror.children {
                guard let name = label?.replacingOccurrences(of: "$__lazy_storage_$_", with: "") else { continue }
                if value as? UIView === view { return name }
                if let index = (value as? [UIView])?.firstIndex(where: { $0 === view }), !(self is UIStackView) {
                    return "\(name)[\(index)]"
                }
            }
        }
        return nil
    }
}
