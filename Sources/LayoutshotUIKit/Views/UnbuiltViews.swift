import Foundation

/// Lets a layout register a nib, which is never loaded.
open class UINib: NSObject {
    public init(nibName name: String, bundle: Bundle?) {}

    open func instantiate(withOwner owner: Any?, options: [AnyHashable: Any]? = nil) -> [Any] { [] }
}
