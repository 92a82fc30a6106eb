import Foundation

extension UIView {
    /// What warnings and JSON call it: its accessibility identifier, or the property that holds it, or its class.
    var debugName: String {
        if let identifier = accessibilityIdentifier, !identifier.isEmpty { return identifier }
        if (superview as? UICollectionViewCell)?.content === self { return "contentView" }
        for ancestor in sequence(first: self, next: \.superview) {
            for holder in [ancestor, ancestor.controller] as [UIResponder?] {
                if let name = holder?.nameOfProperty(holding: self) { return name }
            }
        }
        return String(describing: type(of: self))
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
