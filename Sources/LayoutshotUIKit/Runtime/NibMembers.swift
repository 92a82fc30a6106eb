import Foundation

/// Not for apps to name. An `@IBAction`, or an extension's `@IBInspectable`, which a nib finds by its name.
///
/// The build plugin declares one beside each, where private members are in reach, and lists them all.
@MainActor
public struct _NibMember {
    /// The Objective-C names that the action may have.
    private var selectors: [String] = []
    private var fits: (Any) -> Bool = { _ in false }
    private var call: Selector.Call?
    private(set) var property: _Outlet?

    public init(_ property: _Outlet) { self.property = property }

    public init<Target>(_ selectors: [String], _ method: @escaping @MainActor (Target) -> Void) {
        self.init(selectors) { (target: Target, _: Any?, _: Any?) in method(target) }
    }

    public init<Target, Sender>(_ selectors: [String], _ method: @escaping @MainActor (Target, Sender) -> Void) {
        self.init(selectors) { (target: Target, sender: Sender, _: Any?) in method(target, sender) }
    }

    public init<Target, Sender, Event>(
        _ selectors: [String], _ method: @escaping @MainActor (Target, Sender, Event) -> Void
    ) {
        self.selectors = selectors
        fits = { $0 is Target }
        call = { target, sender, event in
            // Objective-C passes nil for an event that is not declared optional.
            guard let target = target as? Target, let sender: Sender = cast(sender),
                let event: Event = cast(event) ?? cast(UIEvent())
            else { return false }
            method(target, sender, event)
            return true
        }
    }

    /// The action of this Objective-C name; nil if `target` has none. A nil target stands for the responder chain.
    static func action(_ name: String, of target: AnyObject?) -> Selector? {
        let calls: [Selector.Call] = _nibMembers().filter {
            $0.selectors.contains(name) && target.map($0.fits) != false
        }
        .compactMap(\.call)
        guard !calls.isEmpty else { return nil }
        return Selector(name) { target, sender, event in calls.contains { $0(target, sender, event) } }
    }
}

/// Not for apps to call. The plugin's generated file in each module replaces it, and adds to what it gave.
@MainActor
public dynamic func _nibMembers() -> [_NibMember] { [] }
