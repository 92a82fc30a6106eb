import Foundation

/// Sets one property of a layer from an animation's value.
struct AnimatableProperty {
    /// Returns a way to undo the change; nil when the value is of the wrong type.
    let set: (Any) -> (() -> Void)?

    init<Layer: AnyObject, Value>(
        _ layer: Layer, _ keyPath: ReferenceWritableKeyPath<Layer, Value>,
        reading read: @escaping (Any, Value) -> Value? = { value, _ in value as? Value }
    ) {
        set = { value in
            let old: Value = layer[keyPath: keyPath]
            guard let new = read(value, old) else { return nil }
            layer[keyPath: keyPath] = new
            return { layer[keyPath: keyPath] = old }
        }
    }

    init<Layer: AnyObject, Value: BinaryFloatingPoint>(_ layer: Layer, number: ReferenceWritableKeyPath<Layer, Value>) {
        self.init(layer, number) { value, _ in Self.number(value).map { Value($0) } }
    }

    /// A part of the transform, which takes the place of the whole.
    init(_ layer: CALayer, transform make: @escaping (CGFloat) -> CATransform3D) {
        self.init(layer, \.transform) { value, _ in Self.number(value).map(make) }
    }

    private static func number(_ value: Any) -> CGFloat? {
        if let real = value as? any BinaryFloatingPoint { return CGFloat(Double(real)) }
        return (value as? Int).map { CGFloat($0) } ?? (value as? NSNumber).map { CGFloat($0.doubleValue) }
    }
}

extension CALayer {
    var baseAnimatableProperties: [String: AnimatableProperty] {
        let turn = AnimatableProperty(self, transform: { CATransform3DMakeRotation($0, 0, 0, 1) })
        return [
            "opacity": .init(self, number: \.opacity), "cornerRadius": .init(self, number: \.cornerRadius),
            "borderWidth": .init(self, number: \.borderWidth), "borderColor": .init(self, \.borderColor),
            "shadowOpacity": .init(self, number: \.shadowOpacity), "shadowRadius": .init(self, number: \.shadowRadius),
            "shadowColor": .init(self, \.shadowColor), "shadowPath": .init(self, \.shadowPath),
            "backgroundColor": .init(self, \.background) { value, _ in (value as? CGColor).map(UIColor.init(cgColor:))
            },
            "position": .init(self, \.position), "position.x": .init(self, number: \.position.x),
            "position.y": .init(self, number: \.position.y), "transform": .init(self, \.transform),
            "transform.rotation": turn, "transform.rotation.z": turn,
            "transform.scale": .init(self, transform: { CATransform3DMakeScale($0, $0, 1) }),
            "transform.scale.x": .init(self, transform: { CATransform3DMakeScale($0, 1, 1) }),
            "transform.scale.y": .init(self, transform: { CATransform3DMakeScale(1, $0, 1) }),
            "transform.translation.x": .init(self, transform: { CATransform3DMakeTranslation($0, 0, 0) }),
            "transform.translation.y": .init(self, transform: { CATransform3DMakeTranslation(0, $0, 0) }),
        ]
    }

    func hold(_ animation: CAAnimation, forKey key: String?) {
        if let key { removeAnimation(forKey: key) }
        if animation.isEndless || !animation.isRemovedOnCompletion { animations.append((key, animation)) }
        animation.delegate?.animationDidStart(animation)
        guard !animation.isEndless, let delegate = animation.delegate else { return }
        AnimationEnd.complete { delegate.animationDidStop(animation, finished: $0) }
    }

    /// Runs `body` with the values that its animations stay at in place of its own.
    @MainActor
    func atEndOfAnimations<Value>(_ body: () throws -> Value) rethrows -> Value {
        var undoing: [() -> Void] = []
        defer { for undo in undoing.reversed() { undo() } }
        for (_, animation) in animations {
            if animation.isEndless {
                Host.current.warnOfNoEffect("the endless animation of \(debugName)", hint: "it is drawn at rest")
            } else if animation.staysAtItsEnd {
                undoing += animation.endValues.compactMap(show)
            }
        }
        return try body()
    }

    @MainActor
    private func show(_ keyPath: String, _ value: Any?) -> (() -> Void)? {
        guard let value else { return nil }
        if let undo = animatableProperties[keyPath]?.set(value) { return undo }
        Host.current.warnOfNoEffect(
            "the animation of '\(keyPath)' on \(debugName)", hint: "set the property to its end value as well")
        return nil
    }
}
