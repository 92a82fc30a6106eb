import Foundation

extension Effects {
    /// The eye's distance for `rotationY`, as in the usual `m34 = -1 / 500`.
    private static let eyeDistance: CGFloat = 500

    /// Gives `element` the look that belongs to `distance`: scaled, turned, then moved.
    func apply(to element: inout LayoutElement, at distance: CGFloat) {
        let place: CGFloat = keys.contains { $0.at < 0 } ? distance : abs(distance)
        var transform: Transform = .identity
        let scale: CGFloat = value(\.scale, at: place) ?? 1
        if scale != 1 { transform = .scale(scale) }
        if let angle = value(\.rotation, at: place) { transform = transform.then(.rotation(degrees: angle)) }
        if let angle = value(\.rotationY, at: place), angle != 0 {
            // The eye steps back from a cell so wide that its near edge would pass behind it.
            let eye: CGFloat = max(Self.eyeDistance, element.frame.width * scale)
            transform = transform.then(.rotationY(degrees: angle)).then(.perspective(distance: eye))
        }
        let move: Transform = .translation(
            x: value(\.translateX, at: place) ?? 0, y: value(\.translateY, at: place) ?? 0)
        element.transform = element.transform.then(transform).then(move)
        if let alpha = value(\.alpha, at: place) { element.alpha *= Double(alpha) }
        if let zIndex = value(\.zIndex, at: place) { element.zIndex = Int(zIndex.rounded()) }
    }

    /// How far these effects can carry a cell of a view's size along `axis`.
    func reach(along axis: Axis, viewLength: CGFloat) -> CGFloat {
        let moves: [CGFloat] = keys.compactMap { axis == .horizontal ? $0.translateX : $0.translateY }
        return (moves.map(abs).max() ?? 0) + viewLength / 2
    }

    func validate(_ check: ValueCheck) throws {
        for key in keys {
            try check.notNegative(key.scale ?? 1, "an effect's scale")
            for number in [key.at, key.alpha, key.rotation, key.rotationY, key.translateX, key.translateY, key.zIndex] {
                try check.finite(number ?? 0, "a number in an effect")
            }
        }
    }

    private func value(_ property: KeyPath<Key, CGFloat?>, at place: CGFloat) -> CGFloat? {
        var before: (at: CGFloat, value: CGFloat)?
        for key in keys {
            guard let value = key[keyPath: property] else { continue }
            if key.at > place {
                guard let before else { return value }
                return before.value + (value - before.value) * (place - before.at) / (key.at - before.at)
            }
            before = (key.at, value)
        }
        return before?.value
    }
}
