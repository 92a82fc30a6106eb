import Foundation

/// Not for apps to name. The build plugin stores one beside each `@IBOutlet` and `@IBInspectable` property, since
/// there is no key-value coding to set it by name.
public struct _Outlet {
    let name: String
    let assign: (_ owner: AnyObject, _ value: Any?) -> Bool

    public init<Owner, Value>(_ name: String, _ property: ReferenceWritableKeyPath<Owner, Value>) {
        self.name = name
        assign = { owner, value in
            guard let owner = owner as? Owner, let value: Value = cast(value) else { return false }
            owner[keyPath: property] = value
            return true
        }
    }
}

/// Sets the properties of an app's object that a nib can name.
@MainActor
enum Outlets {
    enum Outcome { case set, noSuchProperty, wrongType }

    /// - Parameter value: An array for an outlet collection. A number must have the property's own type.
    static func set(_ name: String, of owner: AnyObject, to value: Any?) -> Outcome {
        for mirror in sequence(first: Mirror(reflecting: owner), next: \.superclassMirror) {
            for case (_, let outlet as _Outlet) in mirror.children where outlet.name == name {
                return outlet.assign(owner, value) ? .set : .wrongType
            }
        }
        let added: [_Outlet] = _nibMembers().compactMap(\.property).filter { $0.name == name }
        return added.contains { $0.assign(owner, value) } ? .set : .noSuchProperty
    }
}
