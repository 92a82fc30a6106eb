import Foundation

/// Replaces each `backdrop` by a blurred copy of what lies behind it, so that no back end has to read its own pixels.
///
/// The copy leaves other backdrops unblurred; copying those too would double the work with each one that overlaps.
enum Backdrops {
    /// Gives what lies behind a box, in the box's coordinates.
    private typealias Behind = (CGRect) -> [Command]

    static func resolve(_ layers: [Layer]) -> [Layer] { resolve(layers) { _ in [] } }

    private static func resolve(_ layers: [Layer], behind: @escaping Behind) -> [Layer] {
        guard layers.contains(where: \.hasBackdrop) else { return layers }
        return layers.indices.map { index in
            var layer: Layer = layers[index]
            guard layer.hasBackdrop else { return layer }
            let below: Behind = seen(through: layer.transform) { box in
                behind(box) + layers[..<index].flatMap { $0.commands(reaching: box) }
            }
            switch layer.content {
            case .drawing(let drawing):
                let back: [Command] = drawing.commands.dropLast(drawing.front?.commands.count ?? 0)
                let middle: ArraySlice<Command> = resolve(back, behind: below).dropFirst(
                    drawing.rear?.commands.count ?? 0)
                let parts: [Drawing?] = [drawing.rear, Drawing(Array(middle), isFleeting: true), drawing.front]
                layer.content = .group(parts.compactMap { $0.map { Layer(.drawing($0)) } })
            case .group(let inner): layer.content = .group(resolve(inner, behind: below))
            }
            return layer
        }
    }

    private static func resolve(_ commands: [Command], behind: @escaping Behind) -> [Command] {
        commands.indices.filter { commands.veil(at: $0) == nil }.map { index in
            guard commands[index].hasBackdrop else { return commands[index] }
            let below: Behind = { box in behind(box) + commands[..<index].filter { $0.bounds.intersects(box) } }
            switch commands[index] {
            case .backdrop(let box, let blur):
                // An even colour looks the same blurred, and costs far less on the blur's few pixels.
                let veil: [Command] = commands.veil(at: index + 1).map { [flood(box, with: $0)] } ?? []
                return .blurred(uncovered(below(box), in: box) + veil, blur: blur, within: box)
            case .group(let inner, let clip, let opacity):
                return .group(resolve(inner, behind: below), clip: clip, opacity: opacity)
            case .masked(let inner, let mask): return .masked(resolve(inner, behind: below), by: mask)
            case .transformed(let inner, let map):
                return .transformed(resolve(inner, behind: seen(through: map, below)), map)
            default: return commands[index]
            }
        }
    }

    /// `outer`, for content that `map` places.
    private static func seen(through map: Projection, _ outer: @escaping Behind) -> Behind {
        { box in
            guard let map = map.drawable else { return [] }
            let back: Projection = map.isTranslation ? Projection(tx: -map.tx, ty: -map.ty) : map.inverse
            return outer(map.boundsInFront(of: box).orNullIfWild).transformed(by: back)
        }
    }

    /// Drops what a plain background hides and cuts that down, so that a drawing on it stays equal as it scrolls.
    private static func uncovered(_ commands: [Command], in box: CGRect) -> [Command] {
        for index in commands.indices.reversed() {
            guard case .fill(let path, .solid(let color)) = commands[index], color.alpha >= 1,
                path.rectangle?.contains(box) == true
            else { continue }
            return [flood(box, with: color)] + commands[(index + 1)...]
        }
        return commands
    }

    private static func flood(_ box: CGRect, with color: RGBA) -> Command {
        .fill(Path(rectangle: box.insetBy(dx: -box.width, dy: -box.height)), .solid(color))
    }
}

extension [Command] {
    /// The colour of the command at `index`, if all that it does is to cover the backdrop just before it evenly.
    func veil(at index: Int) -> RGBA? {
        guard index > 0, index < count, case .backdrop(let box, _) = self[index - 1],
            case .fill(Path(rectangle: box), .solid(let color)) = self[index]
        else { return nil }
        return color
    }
}

extension Command {
    var hasBackdrop: Bool {
        switch self {
        case .backdrop: true
        case .group(let commands, _, _), .transformed(let commands, _), .masked(let commands, _):
            commands.contains(where: \.hasBackdrop)
        default: false
        }
    }
}

extension Layer {
    fileprivate var hasBackdrop: Bool {
        switch content {
        case .drawing(let drawing): drawing.hasBackdrop
        case .group(let layers): layers.contains(where: \.hasBackdrop)
        }
    }

    /// What it draws near `box`, in its parent's coordinates.
    fileprivate func commands(reaching box: CGRect) -> [Command] {
        guard let map = transform.drawable else { return [] }
        let local: CGRect = map.inverse.boundsInFront(of: box).orNullIfWild
        var inner: [Command]
        switch content {
        case .drawing(let drawing):
            guard drawing.bounds.intersects(local) else { return [] }
            // Plain fills stay as they are, since one of them may be a background that hides the rest.
            let isPlain: Bool = drawing.commands.allSatisfy {
                if case .fill = $0 { true } else { !$0.bounds.intersects(local) }
            }
            inner = isPlain ? drawing.commands.filter { $0.bounds.intersects(local) } : [.placed(drawing, at: .zero)]
        case .group(let layers): inner = layers.flatMap { $0.commands(reaching: local) }
        }
        if let clip, !inner.isEmpty { inner = [.group(inner, clip: clip, opacity: 1)] }
        return inner.faded(to: opacity).transformed(by: map)
    }
}
