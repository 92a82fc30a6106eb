import Foundation

// Objective-C lets any initializer be called on a class that is only known at run time; Swift allows it of `required`
// ones alone, and apps do not write `required`. A convenience initializer does dispatch on the class that it is handed,
// and has the calling convention of a static method. So each pair below is one function under two declarations.

extension UIView {
    /// An instance of this class, whichever subclass it is, made by its `init(frame:)`.
    @_silgen_name("layoutshot_makeView")
    static func make(frame: CGRect) -> UIView

    @_silgen_name("layoutshot_makeView")
    public convenience init(_dispatchingFrame frame: CGRect) { self.init(frame: frame) }
}

/// Lets an app write `Content(frame:)` for a generic `Content`, or `type.init(frame:)`.
@preconcurrency @MainActor
public protocol _MadeWithFrame {}

extension UIView: _MadeWithFrame {}

extension _MadeWithFrame where Self: UIView {
    @_disfavoredOverload @_silgen_name("layoutshot_initView")
    public init(frame: CGRect)

    @_silgen_name("layoutshot_initView")
    public static func _make(frame: CGRect) -> Self { unsafeDowncast(make(frame: frame), to: Self.self) }
}

extension NSObject {
    /// An instance of this class, whichever subclass it is, made by the `init()` that it inherits or overrides.
    @_silgen_name("layoutshot_makeObject")
    static func make(_ unused: Bool = false) -> NSObject

    @_silgen_name("layoutshot_makeObject")
    public convenience init(_dispatching unused: Bool) { self.init() }
}

/// Lets an app write `type.init()` for a type of view or controller that is only known at run time.
@preconcurrency @MainActor
public protocol _MadeWithNothing {}

extension UIResponder: _MadeWithNothing {}

extension _MadeWithNothing where Self: UIResponder {
    @_disfavoredOverload @_silgen_name("layoutshot_initResponder")
    public init()

    @_silgen_name("layoutshot_initResponder")
    public static func _make() -> Self { unsafeDowncast(make(), to: Self.self) }
}
