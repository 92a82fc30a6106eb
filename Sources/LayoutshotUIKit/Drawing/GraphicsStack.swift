// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

/// The contexts that a thread is drawing into. The last is the current one.
final class GraphicsStack {
    var contexts: [CGContext] = []

    static var current: GraphicsStack { Thread.current.value(for: "GraphicsStack", default: GraphicsStack()) }

    /// Whatever `draw` leaves on the stack is taken off with `context`.
    static func with(_ context: CGContext, _ draw: () -> Void) {
        let stack: GraphicsStack = current
        let before: [CGContext] = stack.contexts
        stack.contexts.append(context)
        draw()
        stack.contexts = before
    }
}

extension Thread {
    func value<Value: AnyObject>(for key: String, default make: @autoclosure () -> Value) -> Value {
        if let known = threadDictionary[key] as? Value { return known }
        let value: Value = make()
        threadDictionary[key] = value
        return value
    }
}

public func UIGraphicsGetCurrentContext() -> CGContext? { GraphicsStack.current.contexts.last }
public func UIGraphicsPushContext(_ context: CGContext) { GraphicsStack.current.contexts.append(context) }
public func UIGraphicsPopContext() { _ = GraphicsStack.current.contexts.popLast() }

public func UIRectFill(_ rect: CGRect) { UIRectFillUsingBlendMode(rect, .copy) }
public func UIRectClip(_ rect: CGRect) { UIGraphicsGetCurrentContext()?.clip(to: rect) }

public func UIRectFillUsingBlendMode(_ rect: CGRect, _ blendMode: CGBlendMode) {
    guard let context = UIGraphicsGetCurrentContext() else { return }
    // Copying an opaque colour is drawing it, which is cheaper.
    context.blending(blendMode == .copy && context.state.fill.alpha >= 1 ? .normal : blendMode, alpha: 1) {
        context.fill(rect)
    }
}

public func UIRectFrame(_ rect: CGRect) {
    guard let context = UIGraphicsGetCurrentContext() else { return }
    let half: CGFloat = context.state.line.width / 2
    context.stroke(rect.insetBy(dx: half, dy: half))
}

extension UIColor {
    public func setFill() { UIGraphicsGetCurrentContext()?.setFillColor(cgColor) }
    public func setStroke() { UIGraphicsGetCurrentContext()?.setStrokeColor(cgColor) }

    public func set() {
        setFill()
        setStroke()
    }
}
