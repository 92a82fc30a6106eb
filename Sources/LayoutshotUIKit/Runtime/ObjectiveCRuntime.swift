// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

import Foundation

public func CFAbsoluteTimeGetCurrent() -> Double { _Scene.now.timeIntervalSinceReferenceDate }

// macOS has these, and a call could mean either.
#if !canImport(Darwin)
    public enum objc_AssociationPolicy: Sendable {
        case OBJC_ASSOCIATION_ASSIGN, OBJC_ASSOCIATION_RETAIN_NONATOMIC, OBJC_ASSOCIATION_COPY_NONATOMIC
        case OBJC_ASSOCIATION_RETAIN, OBJC_ASSOCIATION_COPY
    }

    /// The values that are associated with one object. They last until another object takes its address.
    private final class Associations {
        static let lock: NSRecursiveLock = .init()
        nonisolated(unsafe) static var all: [ObjectIdentifier: Associations] = [:]

        private weak var owner: AnyObject?
        var values: [UnsafeRawPointer: Any] = [:]

        static func of(_ object: Any) -> Associations {
            let owner = object as AnyObject
            if let known = all[ObjectIdentifier(owner)], known.owner === owner { return known }
            let fresh = Associations()
            fresh.owner = owner
            // The old values are let go of after the change, since their deinitializers may come back here.
            withExtendedLifetime(all.updateValue(fresh, forKey: ObjectIdentifier(owner))) {}
            return fresh
        }
    }

    public func objc_getAssociatedObject(_ object: Any, _ key: UnsafeRawPointer) -> Any? {
        Associations.lock.withLock { Associations.of(object).values[key] }
    }

    public func objc_setAssociatedObject(
        _ object: Any, _ key: UnsafeRawPointer, _ value: Any?, _ policy: objc_AssociationPolicy
    ) {
        Associations.lock.withLock {
            let associations: Associations = .of(object)
            withExtendedLifetime(associations.values[key]) { associations.values[key] = value }
        }
    }
#endif

// Linux does not bridge CGFloat to NSNumber, so the build plugin turns the casts between them into these operators.
infix operator ~~> : CastingPrecedence

/// Not for apps to use. What `as NSNumber` becomes.
public func ~~> (value: Any, type: NSNumber.Type) -> NSNumber {
    (value as? CGFloat).map { NSNumber(value: Double($0)) } ?? (value as? Decimal).map(NSDecimalNumber.init(decimal:))
        ?? value as? NSNumber ?? NSNumber(value: Double.nan)
}

/// Not for apps to use. What `as? CGFloat` becomes.
public func ~~> (value: Any?, type: CGFloat.Type) -> CGFloat? {
    value as? CGFloat ?? (value as? NSNumber).map { CGFloat($0.doubleValue) }
}
