import Foundation

extension Effects {
    /// The eye's distance for `rotationY`, as in the usual `m34 = -1 / 500`.
    private static let eyeDistance: CGFloat = 500

    /// Gives `element` the look that belongs to `distance`: scaled, turned, then moved.
    func apply(to element: inout LayoutElement, at distance: CGFloat) {
        let place: CGFloat = keys.contains { $0.at < 0 } ? distance : abs(distance)
        let scale: CGFloat = value(\.scale, at: place, plain: 1)
        var transform: Transform = Transform.scale(scale).then(.rotation(degrees: value(\.rotation, at: place)))
        let turn: CGFloat = value(\.rotationY, at: place)
        if turn != 0 {
            // The eye steps back from a cell so wide that its near edge would pass behind it.
            let eye: CGFloat = max(Self.eyeDistance, element.frame.width * scale)
            transform = transform.then(.rotationY(degrees: turn)).then(.perspective(distance: eye))
        }
        let move: Transform = .translation(x: value(\.translateX, at: place), y: value(\.translateY, at: place))
        element.transform = element.transform.then(transform).then(move)
        element.alpha *= Double(value(\.alpha, at: place, plain: 1))
        guard keys.contains(where: { $0.zIndex != nil }) else { return }
        let own: Int = min(max(element.zIndex, -LayoutLimits.zIndex), LayoutLimits.zIndex)
        element.zIndex = Int(value(\.zIndex, at: place, plain: CGFloat(own)).rounded())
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

    /// `plain` stands in wherever a key leaves the property out.
    private func value(_ property: KeyPath<Key, CGFloat?>, at place: CGFloat, plain: CGFloat = 0) -> CGFloat {
        let next: Int = firstIndex(in: keys.indices) { keys[$0].at > place }
        guard next > 0, next < keys.count else {
            return (next == 0 ? keys.first : keys.last)?[keyPath: property] ?? plain
        }
        let before: Key = keys[next - 1]
        let after: Key = keys[next]
        let from: CGFloat = before[keyPath: property] ?? plain
        let to: CGFloat = after[keyPath: property] ?? plain
        return from + (to - from) * (place - before.at) / (after.at - before.at)
    }
}
