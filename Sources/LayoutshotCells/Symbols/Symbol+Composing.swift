import Foundation
import LayoutshotDisplay

extension Symbol {
    /// A closed outline, filled to the outside of its line.
    init(solid outline: String) { self.init(outline, fill: outline) }

    /// This symbol with `other` over it.
    func adding(_ other: Symbol) -> Symbol {
        var result: Symbol = self
        result.parts += other.parts
        return result
    }

    /// This symbol with `other` cut out of it, and with a gap of `margin` around the lines of `other`.
    func cutting(_ other: Symbol, margin: CGFloat = 0) -> Symbol {
        adding(
            other.changingParts {
                $0.isCutOut.toggle()
                $0.margin = margin
            })
    }

    /// This symbol behind `front`, with a gap around the closed outline `silhouette`.
    func behind(_ front: Symbol, silhouette: String) -> Symbol {
        cutting(Symbol(solid: silhouette), margin: 1.1).adding(front)
    }

    /// This symbol at another size, with the grid's centre at a point. Lines change by less, to stay legible.
    func scaled(by factor: CGFloat, x: CGFloat = 12, y: CGFloat = 12) -> Symbol {
        mapped { CGPoint(x: x + ($0.x - 12) * factor, y: y + ($0.y - 12) * factor) }.changingParts {
            $0.lineScale *= pow(factor, 0.3)
            $0.margin *= factor
        }
    }

    /// This symbol with the longer side of its ink `length` long, and centred on a point.
    func fitted(to length: CGFloat, x: CGFloat = 12, y: CGFloat = 12) -> Symbol {
        let ink: CGRect = inkBounds
        let factor: CGFloat = length / max(ink.width, ink.height)
        return scaled(by: factor, x: x - (ink.midX - 12) * factor, y: y - (ink.midY - 12) * factor)
    }

    /// This symbol turned clockwise about the grid's centre.
    func turned(by degrees: CGFloat) -> Symbol {
        let cosine: CGFloat = cos(degrees * .pi / 180)
        let sine: CGFloat = sin(degrees * .pi / 180)
        return mapped { point in
            let x: CGFloat = point.x - 12
            let y: CGFloat = point.y - 12
            return CGPoint(x: 12 + x * cosine - y * sine, y: 12 + x * sine + y * cosine)
        }
    }

    /// This symbol with left and right exchanged.
    var mirrored: Symbol { mapped { CGPoint(x: Self.side - $0.x, y: $0.y) } }

    /// This symbol and itself upside down.
    var doubled: Symbol { adding(turned(by: 180)) }

    /// This symbol, turning round right to left.
    var directional: Symbol {
        var result: Symbol = self
        result.isDirectional = true
        return result
    }

    /// This symbol with its lines `factor` times as wide.
    func thickened(by factor: CGFloat) -> Symbol { changingParts { $0.lineScale *= factor } }

    private func mapped(_ move: (CGPoint) -> CGPoint) -> Symbol {
        changingParts {
            $0.strokes = $0.strokes.mapped(move)
            $0.fills = $0.fills.mapped(move)
        }
    }

    private func changingParts(_ change: (inout Part) -> Void) -> Symbol {
        var result: Symbol = self
        for index in parts.indices { change(&result.parts[index]) }
        return result
    }
}
