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

extension CALayer {
    /// An instance of this class, whichever subclass it is, made by its `init()`.
    @_silgen_name("layoutshot_makeLayer")
    static func make(_ unused: Bool = false) -> CALayer

    @_silgen_name("layoutshot_makeLayer")
    public convenience init(_dispatching unused: Bool) { self.init() }
}
