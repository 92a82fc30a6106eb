import Foundation

public typealias CFTimeInterval = Double

/// Always 0, with a warning: a picture must not depend on when it is made.
// swift-format-ignore: AlwaysUseLowerCamelCase
public func CACurrentMediaTime() -> CFTimeInterval {
    Host.current.warnOfNoEffect("CACurrentMediaTime()", hint: "layouts have no clock, so it is always 0")
    return 0
}

/// Changes to layers are never animated here, so a transaction has nothing to switch off.
public enum CATransaction {
    public static func begin() {}
    public static func commit() {}
    public static func setDisableActions(_ flag: Bool) {}
}
