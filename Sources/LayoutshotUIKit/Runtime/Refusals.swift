import Foundation
import LayoutshotLayout

extension DiagnosticRule {
    static let uikitUnsupported: Self = .init("uikit-unsupported")
}

/// Not for apps to call. Takes the place of statements that need something which does not run here, and fails the scene.
public func _refuse(_ message: String, hint: String) {
    Host.current.fail(LayoutshotError(.uikitUnsupported, message, hint: hint), printing: true)
}

/// Not for apps to call. The same, where there is a value to return and so no way to go on.
public func _refusedValue<Value>(_ message: String, hint: String, file: StaticString = #fileID, line: UInt = #line)
    -> Value
{
    _refusedInitializer(message, hint: hint, file: file, line: line)
}

/// Not for apps to call. The same, in an initializer.
public func _refusedInitializer(_ message: String, hint: String, file: StaticString = #fileID, line: UInt = #line)
    -> Never
{
    fatalError("\(message); \(hint)", file: file, line: line)
}
