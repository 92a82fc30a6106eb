import Foundation

/// Not for apps to name. The build plugin calls it `ListFormatter`, which Linux lacks.
open class _ListFormatter {
    open var locale: Locale! = _Scene.locale

    public init() {}

    open class func localizedString(byJoining strings: [String]) -> String {
        _ListFormatter().string(from: strings) ?? ""
    }

    open func string(from items: [Any]) -> String? { items.map { "\($0)" }.formatted(.list(type: .and).locale(locale)) }
}
