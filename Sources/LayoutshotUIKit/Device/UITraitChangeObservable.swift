import Foundation

/// Stands for a handler of trait changes, so that it can be removed.
public protocol UITraitChangeRegistration: NSObjectProtocol {}

/// A view or a controller. Each variant gets new views, so traits change only through an app's own overrides.
@preconcurrency @MainActor
public protocol UITraitChangeObservable: UITraitEnvironment {
    func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?)
}

/// The overrides and handlers of one view or controller.
struct TraitState {
    final class Registration: NSObject, UITraitChangeRegistration {
        let traits: [UITrait]
        let handler: @MainActor (any UITraitEnvironment, UITraitCollection) -> Void

        init(traits: [UITrait], handler: @escaping @MainActor (any UITraitEnvironment, UITraitCollection) -> Void) {
            self.traits = traits
            self.handler = handler
        }
    }

    var overrides: UITraitOverrides?
    var textSizeLimits: (least: UIContentSizeCategory?, greatest: UIContentSizeCategory?) = (nil, nil)
    var registrations: [Registration] = []
}

extension UITraitChangeObservable {
    public typealias TraitChangeHandler<Environment: UITraitEnvironment> =
        @MainActor (
            _ traitEnvironment: Environment, _ previousTraitCollection: UITraitCollection
        ) -> Void

    @discardableResult
    public func registerForTraitChanges<Environment: UITraitEnvironment>(
        _ traits: [UITrait], handler: @escaping TraitChangeHandler<Environment>
    ) -> any UITraitChangeRegistration {
        let registration = TraitState.Registration(traits: traits) { environment, previous in
            if let environment = environment as? Environment { handler(environment, previous) }
        }
        changeRegistrations { $0.append(registration) }
        return registration
    }

    @discardableResult
    public func registerForTraitChanges(_ traits: [UITrait], target: Any, action: Selector)
        -> any UITraitChangeRegistration
    {
        registerForTraitChanges(traits) { [weak target = target as AnyObject] (environment: Self, previous) in
            if let target { action.send(to: target, sender: environment, event: previous) }
        }
    }

    @discardableResult
    public func registerForTraitChanges(_ traits: [UITrait], action: Selector) -> any UITraitChangeRegistration {
        registerForTraitChanges(traits, target: self, action: action)
    }

    public func unregisterForTraitChanges(_ registration: any UITraitChangeRegistration) {
        changeRegistrations { $0.removeAll { $0 === registration } }
    }

    /// Calls the handlers and the override, if the traits differ from `previous`.
    func announceTraits(after previous: UITraitCollection) {
        let current: UITraitCollection = traitCollection
        guard current != previous else { return }
        current.performAsCurrent {
            for registration in registrations
            where registration.traits.contains(where: {
                !current.specified.agrees(with: previous.specified, on: ObjectIdentifier($0))
            }) {
                registration.handler(self, previous)
            }
            traitCollectionDidChange(previous)
        }
    }

    private var registrations: [TraitState.Registration] {
        ((self as? UIView)?.traitState ?? (self as? UIViewController)?.traitState)?.registrations ?? []
    }

    private func changeRegistrations(_ change: (inout [TraitState.Registration]) -> Void) {
        if let view = self as? UIView { change(&view.traitState.registrations) }
        if let controller = self as? UIViewController { change(&controller.traitState.registrations) }
    }
}

extension UITraitCollection {
    public static var systemTraitsAffectingColorAppearance: [UITrait] {
        [UITraitUserInterfaceStyle.self, UITraitUserInterfaceLevel.self, UITraitAccessibilityContrast.self]
    }

    public static var systemTraitsAffectingImageLookup: [UITrait] {
        systemTraitsAffectingColorAppearance + [UITraitDisplayScale.self, UITraitLayoutDirection.self]
    }
}
