import Foundation

extension Command {
    /// The shadow of a filled path. `blur` is CSS's radius.
    package static func shadow(of path: Path, color: RGBA, offset: CGPoint, blur: CGFloat) -> Command {
        let moved: Path = path.moved(by: offset)
        return blur > 0 ? .shadow(moved, color, blur: blur) : .fill(moved, .solid(color))
    }

    /// The shadow that the ink of `commands` casts.
    package static func shadow(of commands: [Command], color: RGBA, offset: CGPoint, blur: CGFloat) -> Command {
        if let path = silhouette(of: commands) { return shadow(of: path, color: color, offset: offset, blur: blur) }
        let soft: Command = .blurred(commands.moved(by: offset), blur: blur)
        return .masked([.fill(Path(rectangle: soft.bounds.insetBy(dx: -1, dy: -1)), .solid(color))], by: [soft])
    }

    /// The commands directly inside this one.
    package var parts: [Command] {
        switch self {
        case .group(let commands, _, _), .transformed(let commands, _), .blurred(let commands, _, _): commands
        case .masked(let commands, let mask): commands + mask
        case .placed(let drawing, let origin): drawing.commands.moved(by: origin)
        case .fill, .stroke, .line, .shadow, .text, .image, .backdrop: []
        }
    }

    /// The outline of the first command, when that is opaque and the others keep within its box.
    private static func silhouette(of commands: [Command]) -> Path? {
        let outline: Path?
        switch commands.first {
        case .fill(let path, .solid(let color)) where color.alpha >= 1: outline = path
        case .group(let inner, let clip?, 1):
            guard case .fill(let path, .solid(let color)) = inner.first, color.alpha >= 1 else { return nil }
            outline = path.rectangle?.insetBy(dx: -1e-6, dy: -1e-6).contains(clip.bounds) == true ? clip : nil
        default: outline = nil
        }
        // A shape of another kind may leave room in its box for ink that lies outside it.
        guard let outline, commands.count == 1 || outline.fillsMostOfItsBox else { return nil }
        return outline.bounds.insetBy(dx: -1e-6, dy: -1e-6).contains(bounds(of: commands)) ? outline : nil
    }

    fileprivate func moved(by offset: CGPoint) -> Command {
        func move(_ box: CGRect) -> CGRect { box.offsetBy(dx: offset.x, dy: offset.y) }
        switch self {
        case .fill(let path, let paint): return .fill(path.moved(by: offset), paint.moved(by: offset))
        case .stroke(let path, let paint, let width):
            return .stroke(path.moved(by: offset), paint.moved(by: offset), width: width)
        case .line(let path, let paint, let style): return .line(path.moved(by: offset), paint.moved(by: offset), style)
        case .shadow(let path, let color, let blur): return .shadow(path.moved(by: offset), color, blur: blur)
        case .text(let text, let color, let box): return .text(text, color, in: move(box))
        case .image(let name, let box): return .image(name, in: move(box))
        case .group(let commands, let clip, let opacity):
            return .group(commands.moved(by: offset), clip: clip?.moved(by: offset), opacity: opacity)
        case .transformed(let commands, let map):
            return .transformed(commands, map.then(Projection(tx: offset.x, ty: offset.y)))
        case .masked(let commands, let mask): return .masked(commands.moved(by: offset), by: mask.moved(by: offset))
        case .blurred(let commands, let blur, let box):
            return .blurred(commands.moved(by: offset), blur: blur, within: box.map(move))
        case .backdrop(let box, let blur): return .backdrop(move(box), blur: blur)
        case .placed(let drawing, let origin):
            return .placed(drawing, at: CGPoint(x: origin.x + offset.x, y: origin.y + offset.y))
        }
    }
}

extension [Command] {
    package func moved(by offset: CGPoint) -> [Command] { offset == .zero ? self : map { $0.moved(by: offset) } }

    /// These commands as `map` shows them. A plain move is worked into them.
    package func transformed(by map: Projection) -> [Command] {
        if map.isTranslation { return moved(by: CGPoint(x: map.tx, y: map.ty)) }
        return isEmpty ? [] : [.transformed(self, map)]
    }

    /// These commands faded as a whole.
    package func faded(to opacity: Double) -> [Command] {
        opacity >= 1 || isEmpty ? self : opacity > 0 ? [.group(self, clip: nil, opacity: opacity)] : []
    }
}

extension Path {
    package func moved(by offset: CGPoint) -> Path { mapped { CGPoint(x: $0.x + offset.x, y: $0.y + offset.y) } }

    /// Whether it is one figure that runs along all four sides of its box, as a rounded rectangle does.
    fileprivate var fillsMostOfItsBox: Bool {
        let box: CGRect = bounds
        var ends: [CGPoint] = []
        for segment in segments {
            switch segment {
            case .move where !ends.isEmpty: return false
            case .move(let end), .line(let end), .curve(_, _, let end): ends.append(end)
            case .close: break
            }
        }
        let sides: [(CGPoint) -> CGFloat] = [
            { $0.x - box.minX }, { box.maxX - $0.x }, { $0.y - box.minY }, { box.maxY - $0.y },
        ]
        return sides.allSatisfy { distance in ends.count { distance($0) < 1e-6 } >= 2 }
    }
}

extension Paint {
    fileprivate func moved(by offset: CGPoint) -> Paint {
        func move(_ point: CGPoint) -> CGPoint { CGPoint(x: point.x + offset.x, y: point.y + offset.y) }
        switch self {
        case .solid: return self
        case .linear(let stops, let start, let end): return .linear(stops, from: move(start), to: move(end))
        case .radial(let stops, let center, let radius): return .radial(stops, center: move(center), radius: radius)
        }
    }
}
